/** Ignores a press that is a double tap, or was aimed at something that has changed since. */
import { signal } from "@preact/signals";
import { ExpiringList } from "../../base/expiring";
import type { TableState } from "../state/state";

/** How long a card, row of buttons or key ignores a second press, and a changed row any. */
export const DOUBLE_TAP_MS = 450;
/** How long a change takes to be noticed, and so how long the cards then ignore a tap. */
export const CHANGE_MS = 300;

export class Guard {
  private readonly resting = new ExpiringList<string>(DOUBLE_TAP_MS);
  /** The latest position that has been on show for long enough to be noticed. */
  readonly noticed = signal<TableState | undefined>(undefined);
  /** While a finger is down: what has been paused since it landed, and the state noticed by then. */
  private finger?: { rested: Set<string>; noticed?: TableState };

  /** `what` ignores presses for `ms`, and also the press of a finger that is already down. */
  rest(what: string, ms = DOUBLE_TAP_MS): void {
    if (ms) this.resting.add(what, ms);
    this.finger?.rested.add(what);
  }

  /** Whether a new press would be ignored. */
  rests(what: string): boolean {
    return this.resting.has(what);
  }

  /** Whether the press that is ending now is ignored. */
  blocks(what: string): boolean {
    return this.rests(what) || !!this.finger?.rested.has(what);
  }

  shown(now: TableState): void {
    setTimeout(() => {
      this.noticed.value = now;
    }, CHANGE_MS);
  }

  /** The latest position that the press ending now can be an answer to. */
  get seen(): TableState | undefined {
    return this.finger ? this.finger.noticed : this.noticed.value;
  }

  down(): void {
    const rested = new Set(this.resting.all.value.map(({ value }) => value));
    this.finger = { rested, noticed: this.noticed.value };
  }

  up(): void {
    this.finger = undefined;
  }
}
