/** Ignores a press that is a double tap, or was aimed at something that has changed since. */
import { signal } from "@preact/signals";
import { ExpiringList } from "../../base/expiring";
import type { TableState } from "../state/state";

/** How long a card, row of buttons or key ignores a second press, and a changed row any. */
export const DOUBLE_TAP_MS = 450;
/** How long a change takes to be noticed, and so how long the cards then ignore a tap. */
export const CHANGE_MS = 300;

export class Guard {
  private readonly ignored = new ExpiringList<string>(DOUBLE_TAP_MS);
  /** The latest position that has been on show for long enough to be noticed. */
  readonly noticed = signal<TableState | undefined>(undefined);
  /** While a finger is down: what has been ignored since it landed, and the state noticed by then. */
  private finger?: { ignored: Set<string>; noticed?: TableState };

  /** Ignores presses on `what` for `ms`, and also that of a finger that is already down. */
  ignore(what: string, ms = DOUBLE_TAP_MS): void {
    if (ms) this.ignored.add(what, ms);
    this.finger?.ignored.add(what);
  }

  /** Whether a new press would be ignored. */
  ignores(what: string): boolean {
    return this.ignored.has(what);
  }

  /** Whether the press that is ending now is ignored. */
  ignoresThisPress(what: string): boolean {
    return this.ignores(what) || !!this.finger?.ignored.has(what);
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
    const ignored = new Set(this.ignored.all.value.map(({ value }) => value));
    this.finger = { ignored, noticed: this.noticed.value };
  }

  up(): void {
    this.finger = undefined;
  }
}
