/// <reference types="vitest/config" />
// An install builds the page without devDependencies, so import none of them here.
import { defaultClientConditions, defineConfig, mergeConfig, type UserConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { languages } from "./languages.ts";
import { site } from "./site/plugin.ts";

const page: UserConfig = {
  plugins: [languages()],
  build: {
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // Vite's default starts at Safari 16.4.
    target: ["safari15.4", "ios15.4", "chrome100", "firefox100"],
    cssTarget: ["ios15", "chrome100", "firefox100"],
  },
};

const served: UserConfig = {
  plugins: [compression({ algorithms: ["gzip", "brotliCompress"] })],
  // benchmarks/page.py reads which files load together from the manifest.
  build: { outDir: "../src/cabo/server/static", manifest: true },
  // `npm run dev` serves the page, and hands the rest to `cabo serve --port 8000`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
  test: { setupFiles: ["src/base/words/testing.ts"] },
};

const serverless: UserConfig = {
  plugins: [site()],
  base: "./",
  resolve: { conditions: ["site", ...defaultClientConditions] },
  worker: { format: "es" },
  build: { license: { fileName: "licences/page.md" } },
};

export default defineConfig(({ mode }) => mergeConfig(page, mode === "site" ? serverless : served));
