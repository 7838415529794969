/** Fetches the parts of a language, each once, and again after a failure. */
import languages from "virtual:languages";
import type { Part } from "./areas";

const PAUSES_MS = [300, 1500];
const ARRIVES_WITHIN_MS = 20_000;

const sources = new Map<string, Promise<string>>();

async function download(url: string, [pause, ...later]: number[]): Promise<string> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), ARRIVES_WITHIN_MS);
  try {
    const response = await fetch(url, { signal: deadline.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return await response.json();
  } catch (error) {
    if (!pause) throw error;
    await new Promise((rested) => setTimeout(rested, pause));
    return download(url, later);
  } finally {
    clearTimeout(timer);
  }
}

export async function fetchPart(language: string, part: Part): Promise<string> {
  const url = languages[language]?.parts[part];
  if (!url) return "";
  const source = sources.get(url) ?? download(url, PAUSES_MS);
  sources.set(url, source);
  source.catch(() => sources.delete(url));
  return source;
}
