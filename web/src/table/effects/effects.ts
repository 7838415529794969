/** The show that a visit puts on: what moves, what the bots say, and the showdown. */
import { signal } from "@preact/signals";
import { Fleeting } from "../../base/expiring";
import type { Event, Notice, Speed } from "../../protocol";
import { type Beat, calm } from "../felt/motion";
import type { Now } from "../state/state";
import { type Quip, quipOn, quipOnVerdict } from "./banter";
import { Showdown } from "./showdown";
import { playSounds, playTurned, playVerdict } from "./sounds";

/** How long effects take at each speed. */
const TEMPOS: Record<Speed, number> = { slow: 1.3, normal: 1, quick: 0.7 };

export class Drama {
  readonly beat = signal<Beat | undefined>(undefined);
  readonly quips = new Fleeting<Quip>(2800);
  readonly showdown = new Showdown();

  /** Whether the round was seen to end, and not just found over. */
  get justEnded(): boolean {
    return !!this.beat.value?.events.some(({ kind }) => kind === "reveal");
  }

  /** The table has been joined, or joined again. Nothing that was missed is acted out. */
  arrive(dealing: boolean): void {
    this.showdown.cancel();
    this.beat.value = dealing ? { events: [], deal: true } : undefined;
  }

  follow(before: Now, now: Now, events: Event[], notices: Notice[]): void {
    const { table, seq } = now;
    const { outcome } = table;
    const tempo = TEMPOS[table.options.speed];
    const deal = notices.some(({ kind }) => kind === "deal");
    if (deal || events.length) this.beat.value = { events, deal, tempo };
    if (table.stage !== before.table.stage) this.quips.clear();
    playSounds(before, now, events, notices);
    if (!outcome) {
      this.showdown.cancel();
      this.say(quipOn(events, table, seq));
    } else if (!before.table.outcome) {
      this.showdown.start(outcome, before, tempo, {
        onCard: (turned) => {
          const [seat] = turned.at(-1) ?? [];
          playTurned(turned.filter(([owner]) => owner === seat).length, seat === outcome.caller);
        },
        onVerdict: () => {
          playVerdict(now);
          this.say(quipOnVerdict(table, seq));
        },
      });
      if (calm() || document.hidden) this.showdown.finish();
    }
  }

  private say(quip: Quip | undefined): void {
    if (quip) this.quips.add(quip);
  }
}
