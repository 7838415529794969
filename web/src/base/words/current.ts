/** The language in use. Whatever calls `t` while rendering is drawn again when it changes. */
import { signal } from "@preact/signals";
import type { Message } from "../../protocol";
import type { Area, Part } from "./areas";
import { Catalogue } from "./catalogue";
import { type Args, msg, type Who } from "./message";
import { fetchPart } from "./parts";

const current = signal<Catalogue>();
let wanted = "";
const needed = new Set<Area>();

function catalogue(): Catalogue {
  if (!current.value) throw new Error("No language yet: don’t call t() as a module loads.");
  return current.value;
}

/**
 * Fetches a language, and changes to it unless another has been asked for since. Dates and numbers
 * follow `regional`, such as es-MX.
 */
export async function loadLanguage(language: string, regional?: string): Promise<void> {
  wanted = language;
  const parts: Part[] = ["first", ...needed];
  const sources = await Promise.all(parts.map((part) => fetchPart(language, part)));
  const next = new Catalogue(language, sources.join("\n"), regional);
  // A screen may open meanwhile. This loop also reaches the areas that are added while it waits.
  for (const area of needed) if (!parts.includes(area)) next.add(await fetchPart(language, area));
  if (wanted === language) current.value = next;
}

/** Fetches more areas of the language in use. Any language that follows comes with them. */
export async function loadAreas(...areas: Area[]): Promise<void> {
  const spoken = catalogue();
  for (const area of areas) needed.add(area);
  const add = async (area: Area) => spoken.add(await fetchPart(spoken.language, area));
  await Promise.all(areas.map(add)).catch(unreachable);
}

/** Waits for a module that loads on demand, and for the areas of the catalogue that it uses. */
export const onDemand = async <Module>(code: Promise<Module>, ...areas: Area[]): Promise<Module> =>
  (await Promise.all([code.catch(unreachable), loadAreas(...areas)]))[0];

function unreachable(): never {
  throw new WordedError(msg("common-unreachable"));
}

/** An error whose `message` is rendered when it is read, so it follows a change of language. */
export class WordedError extends Error {
  constructor(
    readonly says: Message | null | undefined,
    private readonly english = "",
  ) {
    super();
  }

  override get message(): string {
    return this.says ? t(this.says) : this.english;
  }
}

/** A message, or an id with its arguments, as text. */
export const t = (what: string | Message, args?: Args): string =>
  catalogue().render(typeof what === "string" ? msg(what, args) : what);

export const language = () => catalogue().language;

/** What to hand to `Intl`, for dates and the like. */
export const locale = () => catalogue().regional;

/** A number, as the reader's language writes it. */
export const figure = (value = 0) => t("common-value", { value });

/** A player's name on its own, or "You". */
export const nameOf = (who: Who) =>
  typeof who === "string" ? who : t("common-label", { text: who });
