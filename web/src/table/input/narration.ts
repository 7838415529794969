/** Reads the prompt to a screen reader as it changes. */
import { effect } from "@preact/signals";
import { awaited, type TableState } from "../state/state";
import { guidance } from "./guidance";
import type { PlayerInput } from "./input";

/** A prompt that asks nothing of the player is said only if the table has stood still this long. */
const STILL_MS = 2500;

const asksSomething = (now: TableState) =>
  awaited(now) ||
  !!now.you.look ||
  now.table.mode.scripted ||
  !!now.you.offers?.some((offer) => offer.do !== "snap");

const within = (texts: string[], part: string) => texts.some((text) => text.includes(part));

/** Says each part of the prompt once, as it appears. Returns a way to stop. */
export function narrate(input: PlayerInput): () => void {
  const { session } = input;
  /** Parts of the prompt that were said: those still showing, and all since the last move. */
  let heard: string[] = [];
  let earlier: string[] = [];
  let last: { now: TableState | null; text: string } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let said = { parts: [] as string[], withdraw: () => {} };

  const say = (parts: string[]) => {
    // While a command is on its way, the prompt may go back to the question that it answers.
    const known = session.connection.unanswered.peek().size ? [...heard, ...earlier] : heard;
    const fresh = parts.filter((part) => !within(known, part));
    heard = parts;
    earlier.push(...fresh);
    const text = fresh.map((part) => (/[.!?…]$/.test(part) ? part : `${part}.`)).join(" ");
    if (!text) return;
    said.withdraw();
    said = { parts: fresh, withdraw: session.spoken.add(text) };
  };

  const follow = (now: TableState | null, parts: string[]) => {
    const text = parts.join(" ");
    // A face that has been put back mustn't stay on the page.
    if (!said.parts.every((part) => parts.includes(part))) said.withdraw();
    heard = parts.filter((part) => within(heard, part));
    if (now?.pace.prompt !== last?.now?.pace.prompt) earlier = [];
    const ownDoing = now === last?.now && text !== last.text;
    const urgent = !last || ownDoing || (now && asksSomething(now));
    last = { now, text };
    if (urgent) say(parts);
    else timer = setTimeout(() => say(parts), STILL_MS);
  };

  return effect(() => {
    const now = session.now.value;
    // The verdict speaks for itself.
    const prompt = now?.board && !now.table.outcome ? guidance(input, now.board) : undefined;
    const parts = [prompt?.title, prompt?.spoken, prompt?.detail].flatMap((part) => part || []);
    // One press can change several signals, and only what they come to is to be said.
    timer = setTimeout(() => follow(now, parts));
    return () => clearTimeout(timer);
  });
}
