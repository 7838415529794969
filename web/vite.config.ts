import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  plugins: [compression({ algorithms: ["gzip", "brotliCompress"] })],
  build: { outDir: "../src/cabo/server/static", emptyOutDir: true },
  // `npm run dev` serves the page, and hands the rest to `cabo serve --port 8000`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
