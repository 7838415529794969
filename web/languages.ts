/** A Vite plugin that makes files of each folder of the catalogue, and a list of them. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { ON_DEMAND_AREAS } from "./src/base/words/areas.ts";

const LOCALES = join(import.meta.dirname, "../src/cabo/locales");
const NOT_FOR_THE_PAGE = /^(terminal|cli|replay)\b/;
// French sets these marks off with a space, at which a line must not break.
const UNBREAKABLE = /(?<=[^\s=\]]) (?=[!?:;»%])|(?<=«) /g;

const LATER_ID = new RegExp(`\\b(?:t|msg)\\(\\s*["\`]((?:${ON_DEMAND_AREAS.join("|")})-[\\w-]*)`);

const PARTS = ["first", ...ON_DEMAND_AREAS];

const partOf = (file: string) => ON_DEMAND_AREAS.find((area) => file === `${area}.ftl`) ?? "first";

const files = (language: string, part: string) =>
  readdirSync(join(LOCALES, language))
    .filter((name) => name.endsWith(".ftl") && !NOT_FOR_THE_PAGE.test(name))
    .filter((name) => partOf(name) === part)
    .map((name) => join(LOCALES, language, name));

const source = (language: string, part: string) =>
  files(language, part)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n")
    .replace(/^#.*\n/gm, "")
    .replace(/\n+(?=\S)/g, "\n")
    .replace(UNBREAKABLE, "\u00a0")
    // The layout is for people, and the page has little room.
    .replace(/^ +/gm, " ")
    .replace(/(?<=\{) | (?=\})|(?<=^ \*?\[[\w-]+\]) /gm, "");

/** `href` gives the code for the address of a part, from its name and contents. */
function entry(language: string, href: (name: string, json: string) => string): string {
  const first = source(language, "first");
  const [name, unreachable, retry] = [
    "common-language-name",
    "common-unreachable",
    "common-retry",
  ].map((id) => JSON.stringify(first.match(new RegExp(`^${id} = (.*)`, "m"))?.[1]));
  const parts = PARTS.map(
    (part) =>
      `${part}: ${href(`${language}_${part}.json`, JSON.stringify(source(language, part)))}`,
  );
  return `"${language}": {
    name: ${name}, unreachable: ${unreachable}, retry: ${retry}, parts: { ${parts.join(", ")} }
  }`;
}

// The parts are data and not modules, since a browser never asks again for a module that failed.
export const languages = (): Plugin => ({
  name: "languages",
  resolveId: (id) => (id === "virtual:languages" ? `\0${id}` : undefined),
  load(id) {
    if (id !== "\0virtual:languages") return undefined;
    const tags = readdirSync(LOCALES, { withFileTypes: true })
      .filter((each) => each.isDirectory())
      .map(({ name }) => name);
    for (const file of tags.flatMap((tag) => PARTS.flatMap((part) => files(tag, part))))
      this.addWatchFile(file);
    const href = (name: string, source: string) =>
      this.environment.mode === "build"
        ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`
        : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);
    return `export default { ${tags.map((tag) => entry(tag, href)).join(", ")} };`;
  },
  // Code in the first load would show a bare id until something else had fetched that area.
  generateBundle() {
    const first = new Set([join(import.meta.dirname, "src/main.tsx")]);
    for (const module of first) {
      const info = this.getModuleInfo(module);
      for (const each of info?.importedIds ?? []) first.add(each);
      const id = info?.code?.match(LATER_ID)?.[1];
      if (id) this.error(`${module} is in the first load, but ${id} is fetched on demand.`);
    }
  },
});
