/** Turns taps and presses into commands, and keeps a slip of the finger from becoming one. */
import { computed, signal } from "@preact/signals";
import { among } from "../felt/cards";
import type { Target } from "../felt/Felt";
import type { Light } from "../felt/Slot";
import type { Move, Offer, Position } from "../protocol";
import { t } from "../words";
import { type Button, ROWS } from "./buttons";
import { Fleeting } from "./fleeting";
import type { Now } from "./now";
import { acts, type Intent, meaningOf, offerOf, snapsAgain } from "./taps";
import type { Visit } from "./visit";

/** How long a second press of the same card, row of buttons or key is taken for a slip. */
const SLIP_MS = 450;
/** How long any card ignores a tap, after a move or when cards stop or start meaning a snap. */
const CHANGE_MS = 300;
/** A thumb on its way to Pass must not skip the showdown, nor a double tap on Skip the verdict. */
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

export class Player {
  /** Stays set even if the discard closes, so that the tap on its way can't become a move. */
  private readonly armed = signal(false);
  private readonly draft = signal<Draft | undefined>(undefined);
  /** The discard that was last snapped, and whether it could be snapped again. */
  private readonly snapped = signal<{ discard: number; several?: boolean } | undefined>(undefined);
  private readonly justJudged = new Fleeting<true>(STREAK_MS);
  /** The cards, rows and keys that ignore a press for now. */
  private readonly resting = new Fleeting<string>(SLIP_MS);

  /** A move that the server has yet to play. */
  readonly sent = computed(() =>
    [...this.visit.link.unanswered.value.values()].findLast((each) => each.type === "move"),
  );

  private readonly pending = computed(() => [
    ...(this.now.you.pending ?? []),
    ...[...this.visit.link.unanswered.value.values()].flatMap((each) =>
      each.type === "snap" ? each.at : [],
    ),
  ]);

  constructor(readonly visit: Visit) {}

  get now(): Now {
    return this.visit.now.value as Now;
  }

  get intent(): Intent {
    const { now, visit } = this;
    const draft = this.draft.value?.prompt === now.pace.prompt ? this.draft.value : undefined;
    const advice = visit.hint.value?.action;
    const advisedSet = advice?.do === "replace" && (advice.at?.length ?? 0) > 1;
    const pickable = now.you.aim?.picks.flat();
    const pending = this.pending.value;
    const snapped = this.snapped.value;
    // Whoever has snapped another's card owes one, and may well be quick to hand it over.
    const owing = now.you.aim?.do === "give";
    const fresh = !owing && (pending.length > 0 || this.justJudged.has(true));
    return {
      picked:
        draft?.picked.filter((at) => among(at, pickable) && !visit.moved(at, draft.seq)) ?? [],
      mode: draft?.mode ?? (advisedSet ? "set" : undefined),
      armed: this.armed.value && now.you.must_arm,
      streak: fresh && snapped?.several && snapped.discard === visit.race?.discard,
      advised: advice?.do === "snap" ? advice.at : undefined,
      pending,
    };
  }

  offer(verb: Offer["do"]): Offer | undefined {
    return offerOf(this.now, verb);
  }

  /** Guards against presses aimed at what has just changed, until the result is called. */
  watch(): () => void {
    const on = <T>(read: () => T, react: (value: T) => void) => computed(read).subscribe(react);
    const stops = [
      on(
        () => this.pending.value.length > 0,
        (racing) => racing || this.justJudged.add(true),
      ),
      on(
        () => this.now.you.must_arm,
        () => this.arm(false),
      ),
      on(
        () => !!this.now.you.must_arm && !this.intent.streak && !this.intent.advised,
        // After the Snap button, the next tap is a snap whatever else has lapsed.
        () => this.armed.value || this.resting.add("cards", CHANGE_MS),
      ),
      on(
        () => `${this.now.table.paused} ${this.now.table.stage === "ready"}`,
        () => this.restRows(SLIP_MS),
      ),
      on(
        () =>
          this.now.table.outcome &&
          (this.visit.drama.showdown.showing.value ? "showdown" : "verdict"),
        (over) => {
          if (!over) return;
          this.restRows(RESULTS_MS);
          this.resting.add("keys", RESULTS_MS);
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

  cancel(): void {
    this.arm(false);
    this.draft.value = undefined;
    this.visit.hint.value = undefined;
  }

  skipShowdown(): void {
    if (!this.resting.has("keys")) this.visit.drama.showdown.finish();
  }

  move(verb: Move["do"], at: Position[] = []): void {
    this.cancel();
    this.snapped.value = undefined;
    this.resting.add("cards", CHANGE_MS);
    this.visit.send({ type: "move", prompt: this.now.pace.prompt, do: verb, at });
  }

  pressable({ row }: Button): boolean {
    return !this.resting.has(`row ${row}`);
  }

  press(button: Button): void {
    if (!this.pressable(button)) return;
    this.resting.add(`row ${button.row}`);
    button.press();
  }

  /** Different keys may follow each other at any speed, since they can't be a slip. */
  pressKey({ key, press }: Button): void {
    if (this.resting.has("keys") || this.resting.has(`key ${key}`)) return;
    this.resting.add(`key ${key}`);
    press();
  }

  live(target: Target): boolean {
    const resting = this.resting.has(String(target)) || this.changing(target);
    return !resting && acts(meaningOf(target, this.now, this.intent));
  }

  light(target: Target): Light | undefined {
    const { now, intent, visit } = this;
    const sent = this.sent.value;
    const advised = visit.hint.value?.action?.at ?? [];
    if (Array.isArray(target)) {
      if (among(target, visit.pointed.value)) return "pointed";
      if (among(target, intent.pending)) return "pending";
      if (among(target, intent.picked) || among(target, sent?.at)) return "chosen";
      if (among(target, advised)) return "pointed";
      if (now.pace.looking.some(([, lifted]) => among(target, lifted))) return "lifted";
    }
    // A hint's cards stand out by being the only ones lit.
    if (now.table.options.strict || advised.length) return undefined;
    const meaning = meaningOf(target, now, intent);
    if (meaning?.kind === "snap") return intent.armed || now.table.tutorial ? "target" : "snap";
    return acts(meaning) && !sent ? "target" : undefined;
  }

  tap(target: Target): void {
    const { problems } = this.visit;
    const meaning = meaningOf(target, this.now, this.intent);
    if (!meaning || this.resting.has(String(target))) return;
    if (meaning.kind === "late") this.tapLate(meaning.at);
    else if (meaning.kind === "nudge") problems.add(t(`play-nudge-${meaning.why}`));
    else if (this.changing(target)) problems.add(t("play-nudge-changed"));
    else if (meaning.kind === "pick") this.choose(meaning.picked, this.intent.mode);
    else if (meaning.kind === "snap") this.snap(meaning.at);
    else {
      this.move(meaning.do, meaning.at);
      this.resting.add(String(target));
    }
  }

  private changing(target: Target): boolean {
    return Array.isArray(target) && this.resting.has("cards");
  }

  private restRows(ms: number): void {
    for (const row of ROWS) this.resting.add(`row ${row}`, ms);
  }

  private choose(picked: Position[], mode: Intent["mode"]): void {
    this.visit.problems.clear();
    this.draft.value = { prompt: this.now.pace.prompt, seq: this.now.seq, picked, mode };
  }

  private snap(at: Position): void {
    const { race } = this.visit;
    if (!race) return;
    const { discard } = race;
    const ms = Math.max(0, performance.now() - race.paintedAt);
    this.visit.send({ type: "snap", discard, seen: this.now.seq, at: [at], ms });
    this.snapped.value = { discard, several: snapsAgain(this.now) };
    this.cancel();
    this.resting.add(String(at));
  }

  /** A closed race costs nothing to enter, and the server answers with who was quicker. */
  private tapLate(at: Position): void {
    const { race, problems } = this.visit;
    const justClosed = race?.closedAt !== undefined && performance.now() - race.closedAt < LATE_MS;
    const entered = this.snapped.value?.discard === race?.discard;
    if (justClosed && among(at, race.snappable) && !entered) this.snap(at);
    else if (this.intent.armed) {
      this.arm(false);
      this.resting.add(String(at));
      problems.add(t("play-too-late"));
    }
  }
}
