/** Picks the page's language: the one chosen here before, or else the browser's. */
import languages from "virtual:languages";
import * as v from "valibot";
import { Store } from "../storage";
import { language, loadLanguage } from "./current";

const chosen = new Store("language", v.string(), "");
// Browsers also report tags that `Intl` refuses, such as en-US@posix.
const WITH_REGION = /^[a-z]{2,3}(-[a-z]{4})?-([a-z]{2}|\d{3})$/i;

const base = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

function nearest(asked: string): string | undefined {
  const tags = Object.keys(languages);
  const exact = tags.find((tag) => tag.toLowerCase() === asked.toLowerCase());
  return exact ?? tags.sort().find((tag) => base(tag) === base(asked));
}

export const preferred = (): string =>
  [chosen.read(), ...navigator.languages].map(nearest).find(Boolean) ?? "en";

async function show(tag: string): Promise<void> {
  const own = navigator.languages.find(
    (each) => base(each) === base(tag) && WITH_REGION.test(each),
  );
  await loadLanguage(tag, own);
  document.documentElement.lang = language();
}

export const followChoice = () => show(preferred());

export async function choose(tag: string): Promise<void> {
  await show(tag);
  chosen.write(language());
}
