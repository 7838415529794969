/** Turns the hands over one card at a time. The result is already known, and is only held back. */
import { signal } from "@preact/signals";
import type { Outcome, Position } from "../../protocol";
import { type Legend, pointsOf } from "../felt/notes";
import type { TableState } from "../state/state";

/** In milliseconds at normal speed. */
const FOR_THE_LAST_MOVE = 500;
const BEFORE_A_HAND = 420;
const CARD = 190;
const BEFORE_THE_CALLER = 900;
const CALLERS_CARD = 430;
const BEFORE_THE_LAST_CARD = 850;
const BEFORE_THE_VERDICT = 800;
/** At a large table the other hands turn faster, so as to take no longer than this. */
const OTHER_HANDS = 5500;

export interface Turning {
  at: Position;
  /** How long after the card before. */
  wait: number;
}

/** The order in which the cards turn: from the caller's left, with the caller last. */
export function turningOrder({ hands, caller }: Outcome): Turning[] {
  const cardsOf = (seat: number) =>
    (hands[seat] ?? []).flatMap((card, slot): Position[] => (card ? [[seat, slot]] : []));
  const others = hands
    .map((_, i) => ((caller ?? -1) + 1 + i) % hands.length)
    .filter((seat) => seat !== caller)
    .flatMap((seat) => cardsOf(seat).map((at, i) => ({ at, wait: i ? CARD : BEFORE_A_HAND })));
  const haste = Math.min(1, OTHER_HANDS / others.reduce((sum, { wait }) => sum + wait, 0));
  const last = cardsOf(caller ?? -1).map((at, i, all) => ({
    at,
    wait: !i ? BEFORE_THE_CALLER : i === all.length - 1 ? BEFORE_THE_LAST_CARD : CALLERS_CARD,
  }));
  return [...others.map(({ at, wait }) => ({ at, wait: wait * haste })), ...last];
}

/** What a hand's turned cards come to, and whether that is all of them. */
export function countOf(seat: number, turned: Position[], outcome: Outcome, legend: Legend) {
  const hand = outcome.hands[seat] ?? [];
  const cards = turned.filter(([owner]) => owner === seat).map(([, slot]) => hand[slot] ?? "");
  return {
    begun: cards.length > 0,
    whole: cards.length === hand.filter(Boolean).length,
    total: cards.reduce((sum, card) => sum + pointsOf(card, legend), 0),
  };
}

export interface ShowdownState {
  turned: Position[];
  /** How things stood before the round was scored. */
  before: TableState;
}

interface Cues {
  onCard: (turned: Position[]) => void;
  onVerdict: () => void;
}

export class Showdown {
  /** Set for as long as the verdict is held back. */
  readonly showing = signal<ShowdownState | undefined>(undefined);
  private timer?: ReturnType<typeof setTimeout>;
  private onVerdict?: () => void;

  start(outcome: Outcome, before: TableState, tempo: number, { onCard, onVerdict }: Cues): void {
    this.cancel();
    this.onVerdict = onVerdict;
    const order = turningOrder(outcome);
    const show = (count: number) => {
      const turned = order.slice(0, count).map(({ at }) => at);
      this.showing.value = { turned, before };
      if (count) onCard(turned);
      const next = order[count];
      const then = () => (next ? show(count + 1) : this.finish());
      const wait = (count ? 0 : FOR_THE_LAST_MOVE) + (next?.wait ?? BEFORE_THE_VERDICT);
      this.timer = setTimeout(then, wait * tempo);
    };
    show(0);
  }

  /** Goes straight to the verdict. */
  finish(): void {
    if (!this.showing.peek()) return;
    this.cancel();
    this.onVerdict?.();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.showing.value = undefined;
  }
}
