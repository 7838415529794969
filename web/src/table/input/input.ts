/** Turns taps and presses into commands, and ignores those that are likely to be accidents. */
import { computed, signal } from "@preact/signals";
import { among } from "../../base/cards";
import { ExpiringList } from "../../base/expiring";
import { t } from "../../base/words";
import type { Move, Offer, Position } from "../../protocol";
import type { Target } from "../felt/Felt";
import type { Light } from "../felt/Slot";
import type { Session } from "../session";
import { hintSpots, includes } from "../state/spots";
import { callsAfter, type TableState } from "../state/state";
import { type Button, buttonsFor, ROWS } from "./buttons";
import { CHANGE_MS, DOUBLE_TAP_MS, Guard } from "./guard";
import type { PromptSlots } from "./promptSlots";
import type { Slots } from "./slots";
import { acts, given, type Intent, meaningOf, offerOf, purpose, snapsAgain } from "./taps";

/** How long the cards ignore a tap after the player's move was refused, or made for them. */
export const SURPRISE_MS = 1000;
/** How long presses are ignored as the showdown and the verdict appear, so that neither is skipped. */
const RESULTS_MS = 800;
/** How long after a snap is judged the next tap is still a snap, whatever power it brought. */
const STREAK_MS = 800;
/** How long after a race has closed a tap is still taken for an entry in it. */
const LATE_MS = 1500;

/** What has been chosen towards answering one prompt, as of `seq`. */
interface Draft extends Pick<Intent, "picked" | "mode"> {
  prompt: number;
  seq: number;
}

export class PlayerInput {
  /** Whether Snap was pressed. It stays set if the discard closes, so a late tap is not a move. */
  private readonly armed = signal(false);
  private readonly draft = signal<Draft | undefined>(undefined);
  /** The discard that was last snapped, and whether it could be snapped again. */
  private readonly snapped = signal<{ discard: number; several?: boolean } | undefined>(undefined);
  private readonly justJudged = new ExpiringList<true>(STREAK_MS);
  /** The cards that a take will replace, picked as of `seq`, before it was played. */
  private readonly replacing = signal<{ at: Position[]; seq: number } | undefined>(undefined);
  readonly guard = new Guard();

  /** The latest answer to this prompt that the table has yet to act on. */
  private readonly pendingAnswer = computed(() => {
    const { pace, table } = this.session.now.value as TableState;
    return [...this.session.connection.unanswered.value.values()]
      .filter((each) => each.type === "move" || each.type === "withdraw")
      .filter((each) => !(each.type === "move" && each.do === "call" && callsAfter(table)))
      .findLast((each) => each.prompt === pace.prompt);
  });

  private readonly chosen = computed(() => {
    const command = this.pendingAnswer.value;
    return command?.type === "move" ? command.do : command?.type;
  });

  private readonly position = computed(() =>
    given(this.session.now.value as TableState, this.chosen.value),
  );

  private readonly pending = computed(() => [
    ...(this.now.you.pending ?? []),
    ...[...this.session.connection.unanswered.value.values()].flatMap((each) =>
      each.type === "snap" && each.discard === this.session.race?.discard ? each.at : [],
    ),
  ]);

  constructor(
    readonly session: Session,
    readonly slots: Slots & PromptSlots = {},
  ) {}

  get now(): TableState {
    return this.position.value;
  }

  /** The cards named by the move that has been chosen. */
  get named(): Position[] {
    const command = this.pendingAnswer.value;
    return this.replacing.value?.at ?? (command?.type === "move" ? command.at : undefined) ?? [];
  }

  get intent(): Intent {
    const { now, session } = this;
    const draft = this.draft.value?.prompt === now.pace.prompt ? this.draft.value : undefined;
    const advice = session.hint.value?.action;
    const advisedSet = advice?.do === "replace" && (advice.at?.length ?? 0) > 1;
    const pickable = now.you.aim?.picks.flat();
    const pending = this.pending.value;
    const snapped = this.snapped.value;
    // Whoever has snapped another's card owes one, and may well be quick to hand it over.
    const owing = now.you.aim?.do === "give";
    const fresh = !owing && (pending.length > 0 || this.justJudged.has(true));
    return {
      picked:
        draft?.picked.filter((at) => among(at, pickable) && !session.moved(at, draft.seq)) ?? [],
      mode: draft?.mode ?? (advisedSet ? "set" : undefined),
      armed: this.armed.value && now.you.must_arm,
      streak: fresh && snapped?.several && snapped.discard === session.race?.discard,
      advised: advice?.do === "snap" ? advice.at : undefined,
      pending,
      chosen: this.chosen.value,
    };
  }

  offer(verb: Offer["do"]): Offer | undefined {
    return offerOf(this.now, verb);
  }

  /** Starts guarding against presses aimed at what has just changed. Returns a function that stops it. */
  watch(): () => void {
    const { guard } = this;
    const on = <T>(read: () => T, react: (value: T, before?: T) => void) => {
      let before: T | undefined;
      return computed(read).subscribe((value) => {
        const was = before;
        before = value;
        react(value, was);
      });
    };
    const stops = [
      on(
        () => this.session.now.value as TableState,
        (now) => guard.shown(now),
      ),
      on(
        () => this.chosen.value === "take",
        (taking) => taking || this.finishTake(),
      ),
      on(
        () => this.pending.value.length > 0,
        (racing) => racing || this.justJudged.add(true),
      ),
      on(
        () => this.now.you.must_arm,
        () => this.arm(false),
      ),
      on(
        () => purpose(this.now, this.intent),
        (_, before) => {
          const { armed, chosen, pending } = this.intent;
          // The tap after the Snap button or Take is meant, however soon it comes.
          if (armed || chosen === "take") return;
          const interrupted = before && before !== "nothing" && !this.now.you.must_arm;
          guard.ignore("cards", interrupted && !pending.length ? SURPRISE_MS : CHANGE_MS);
        },
      ),
      on(
        () => this.now.pace.discard,
        (discard) => discard === null || guard.ignore("cards", CHANGE_MS),
      ),
      on(
        () => `${this.now.pace.prompt} ${this.now.table.paused}`,
        () => {
          for (const pile of ["deck", "pile"]) guard.ignore(pile, 0);
        },
      ),
      on(
        () => !!this.offer("discard"),
        // A tap on the pile that was meant to take it would now throw the drawn card away.
        (drawn) => drawn && guard.ignore("pile", SURPRISE_MS),
      ),
      on(
        () => buttonsFor(this, () => {}),
        (buttons, before) => this.guardButtons(buttons, before ?? []),
      ),
      on(
        () => `${this.now.table.paused} ${this.now.table.stage === "ready"}`,
        () => this.ignoreRows(DOUBLE_TAP_MS),
      ),
      on(
        () =>
          this.now.table.outcome &&
          (this.session.effects.showdown.showing.value ? "showdown" : "verdict"),
        (over) => {
          if (!over) return;
          this.ignoreRows(RESULTS_MS);
          this.guard.ignore("keys", RESULTS_MS);
        },
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  arm(on: boolean): void {
    this.armed.value = on;
  }

  setMode(mode: Intent["mode"]): void {
    this.choose([], mode);
  }

  /** Undoes the latest step: a choice that is half made, or else the move that waits. */
  cancel(): void {
    const { armed, mode, picked, chosen } = this.intent;
    this.clear();
    if (chosen && chosen !== "withdraw" && !armed && !mode && !picked.length)
      this.session.send({ type: "withdraw", prompt: this.now.pace.prompt });
  }

  skipShowdown(): void {
    if (!this.guard.ignores("keys")) this.session.effects.showdown.finish();
  }

  move(verb: Move["do"], at: Position[] = []): void {
    const { seq, pace, board } = this.now;
    this.clear();
    this.snapped.value = undefined;
    if (verb === "replace" && this.chosen.value === "take") {
      this.session.problems.clear();
      this.replacing.value = { at, seq };
      return;
    }
    // A snap may have only just covered the card that they are reaching for.
    const { seen } = this.guard;
    const top = (seen?.pace.prompt === pace.prompt ? seen.board : board)?.top;
    const shown = verb === "take" ? { top } : at.length > 0 && { seen: seq };
    this.session.send({ type: "move", prompt: pace.prompt, do: verb, at, ...shown });
  }

  pressable({ row, chosen }: Button): boolean {
    return !chosen && !this.guard.ignores(`row ${row}`);
  }

  press(button: Button): void {
    if (button.chosen || this.guard.ignoresThisPress(`row ${button.row}`)) return;
    this.guard.ignore(`row ${button.row}`);
    button.press();
  }

  /** Presses a button by its key. Only a quick repeat of the same key is ignored. */
  pressKey({ key, press, chosen }: Button): void {
    if (chosen || this.guard.ignores("keys") || this.guard.ignores(`key ${key}`)) return;
    this.guard.ignore(`key ${key}`);
    press();
  }

  /** Whether a tap on the target would act now. */
  live(target: Target): boolean {
    const { guard } = this;
    const changing = this.changing(target, guard.ignores("cards"), guard.noticed.value);
    return (
      !guard.ignores(String(target)) && !changing && acts(meaningOf(target, this.now, this.intent))
    );
  }

  /** How the target is highlighted. */
  light(target: Target): Light | undefined {
    const { now, intent, session } = this;
    const { chosen } = intent;
    const advised = hintSpots(session.hint.value);
    if (Array.isArray(target)) {
      if (among(target, session.pointed.value)) return "pointed";
      if (among(target, intent.pending)) return "pending";
      if (among(target, intent.picked) || among(target, this.named)) return "chosen";
      if (includes(advised, target)) return "pointed";
      if (now.pace.looking.some(([, lifted]) => among(target, lifted))) return "lifted";
    } else if (chosen === (target === "deck" ? "draw" : "take")) return "chosen";
    else if (includes(advised, target)) return "pointed";
    // A hint's cards stand out by being the only ones lit.
    if (now.table.options.strict || advised.length) return undefined;
    const meaning = meaningOf(target, now, intent);
    if (meaning?.kind === "snap")
      return intent.armed || now.table.mode.scripted ? "target" : "snap";
    return acts(meaning) ? "target" : undefined;
  }

  tap(target: Target): void {
    const { problems } = this.session;
    const meaning = meaningOf(target, this.now, this.intent);
    if (!meaning || this.guard.ignoresThisPress(String(target))) return;
    if (meaning.kind === "late") this.tapLate(meaning.at);
    else if (meaning.kind === "nudge") problems.add(t(`play-nudge-${meaning.why}`));
    else if (this.changing(target, this.guard.ignoresThisPress("cards"), this.guard.seen))
      problems.add(t("play-nudge-changed"));
    else if (meaning.kind === "pick") this.choose(meaning.picked, this.intent.mode);
    else if (meaning.kind === "snap") this.snap(meaning.at);
    else {
      this.move(meaning.do, meaning.at);
      // A slow second tap on the card just placed would be a snap, and nearly always a wrong one.
      this.guard.ignore(String(target), meaning.do === "replace" ? SURPRISE_MS : DOUBLE_TAP_MS);
    }
  }

  private changing(target: Target, cardsIgnored: boolean, seen?: TableState): boolean {
    return Array.isArray(target) && (cardsIgnored || this.session.moved(target, seen?.seq ?? 0));
  }

  private clear(): void {
    this.arm(false);
    this.draft.value = undefined;
    this.session.hint.value = undefined;
  }

  /** Once a take has been played, what was picked while it waited is carried over. */
  private finishTake(): void {
    const { board, seat, pace } = this.now;
    const [replacing, draft] = [this.replacing.value, this.draft.value];
    this.replacing.value = undefined;
    if (board?.holder !== seat || !board.taken) return;
    const { prompt } = pace;
    if (draft) this.draft.value = { ...draft, prompt };
    else if (replacing) {
      const { at, seq } = replacing;
      this.session.send({ type: "move", prompt, do: "replace", at, seen: seq });
    }
  }

  /** When a button comes or goes, another may take the place that a finger is heading for. */
  private guardButtons(buttons: Button[], before: Button[]): void {
    const name = ({ row, label, name }: Button) => `${row} ${name ?? label}`;
    const missingFrom = (all: Button[]) => (one: Button) => !all.map(name).includes(name(one));
    for (const { row, key } of before.filter(missingFrom(buttons))) {
      this.guard.ignore(`row ${row}`);
      this.guard.ignore(`key ${key}`);
    }
    for (const { row } of buttons.filter(missingFrom(before)))
      this.guard.ignore(`row ${row}`, before.some((each) => each.row === row) ? DOUBLE_TAP_MS : 0);
  }

  private ignoreRows(ms: number): void {
    for (const row of ROWS) this.guard.ignore(`row ${row}`, ms);
  }

  private choose(picked: Position[], mode: Intent["mode"]): void {
    this.session.problems.clear();
    this.draft.value = { prompt: this.now.pace.prompt, seq: this.now.seq, picked, mode };
  }

  private snap(at: Position): void {
    const { race } = this.session;
    if (!race) return;
    const { discard } = race;
    const ms = Math.max(0, performance.now() - race.paintedAt);
    this.session.send({ type: "snap", discard, seen: this.now.seq, at: [at], ms });
    this.snapped.value = { discard, several: snapsAgain(this.now) };
    this.clear();
    this.guard.ignore(String(at));
  }

  /** Handles a snap just after the race closed. It costs nothing, and the table says who was quicker. */
  private tapLate(at: Position): void {
    const { race, problems } = this.session;
    const justClosed = race?.closedAt !== undefined && performance.now() - race.closedAt < LATE_MS;
    const entered = this.snapped.value?.discard === race?.discard;
    if (justClosed && among(at, race.snappable) && !entered) this.snap(at);
    else if (this.intent.armed) {
      this.arm(false);
      this.guard.ignore(String(at));
      problems.add(t("play-too-late"));
    }
  }
}
