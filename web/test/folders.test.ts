/** Biome checks the layers and the cycles between files. It has no rule for cycles between folders. */
import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>(["../src/**/*.{ts,tsx}", "!**/{*.test,testing}.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const resolve = (path: string, from: string) => new URL(path, `file://${from}`).pathname;
const folderOf = (file: string) => resolve(".", file);

test("no folder imports itself by way of another", () => {
  const folders = new Set(Object.keys(SOURCES).map((file) => folderOf(resolve(file, "/test/"))));
  const imports = new Map([...folders].map((folder) => [folder, new Set<string>()]));
  for (const [name, source] of Object.entries(SOURCES)) {
    const file = resolve(name, "/test/");
    for (const [, path] of source.matchAll(/(?:from |import\()"(\.[^"]*)"/g)) {
      const target = resolve(path ?? "", file);
      const folder = folders.has(`${target}/`) ? `${target}/` : folderOf(target);
      // protocol.ts is generated, and imports nothing.
      if (folder !== folderOf(file) && target !== "/src/protocol")
        imports.get(folderOf(file))?.add(folder);
    }
  }
  // A set's iterator also visits what is added to it, so each grows to all that its folder reaches.
  for (const reached of imports.values())
    for (const folder of reached) for (const next of imports.get(folder) ?? []) reached.add(next);
  expect(imports.get("/src/screens/")).toContain("/src/base/words/");
  expect([...folders].filter((folder) => imports.get(folder)?.has(folder))).toEqual([]);
});
