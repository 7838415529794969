/** Asks the browser not to clear this site's storage by itself, as it otherwise may. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Store } from "./store";

const lastAsked = new Store("persist-asked", v.number(), 0);
const ASK_EVERY_MS = 7 * 24 * 60 * 60 * 1000;

/** Whether the browser has agreed. It is unknown at first. */
export const persisted = signal<boolean | undefined>(undefined);

// Plain http and private windows have no such promise to give.
async function learn(answer: Promise<boolean> | undefined): Promise<void> {
  persisted.value = (await answer?.catch(() => false)) ?? false;
}

export const checkPersistence = () => learn(navigator.storage?.persisted());

/** Firefox puts the question to the player, so ask between rounds, and seldom. */
export async function askToPersist(): Promise<void> {
  const since = Math.abs(Date.now() - lastAsked.read());
  if (persisted.peek() || since < ASK_EVERY_MS) return;
  lastAsked.write(Date.now());
  await learn(navigator.storage?.persist());
}
