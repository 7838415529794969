/** A seat at a table that runs in this browser. It does for the table what a server's room does. */
import { batch, signal } from "@preact/signals";
import { type Command, type Connect, type Ending, type Line, Unanswered } from "../net/transport";
import {
  type Asked,
  CLOSE_MOVED,
  CLOSE_NO_TABLE,
  type ServerMessage,
  type Step,
} from "../protocol";
import type { Place } from "../storage";
import { append, load, Outrun } from "./logbook";
import { table, thinker } from "./python";
import { takeBreak } from "./updates";

const now = () => performance.now() / 1000;

/** The worker holds one table, so a line's steps wait for those of the line before it too. */
let steps: Promise<unknown> = Promise.resolve();

export class LocalLine implements Line {
  readonly online = signal(false);
  readonly ending = signal<Ending | undefined>(undefined);
  private readonly waiting = new Unanswered();
  readonly unanswered = this.waiting.commands;

  /** The tab that opened a table last has it. */
  private readonly tabs: BroadcastChannel;
  private place: () => Place = () => ({ token: "" });
  private receive: (message: ServerMessage) => void = () => {};
  private farewell: Ending["farewell"];
  private timer: number | undefined;
  private closed = false;
  /** Counts the readings of the log. An answer to an earlier one's question is of no use. */
  private sittings = 0;

  constructor(private readonly code: string) {
    this.tabs = new BroadcastChannel(`cabo table ${code}`);
    this.tabs.onmessage = () =>
      this.end({ code: CLOSE_MOVED, farewell: { type: "farewell", why: "tabs", by: null } });
    this.tabs.postMessage("mine");
  }

  readonly connect: Connect = (place, receive) => {
    [this.place, this.receive] = [place, receive];
    this.next(() => this.sit());
    return this;
  };

  send(command: Command): void {
    const id = this.waiting.add(command);
    if (this.online.value) this.write(id, command);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.tabs.close();
  }

  private end(ending: Ending): void {
    this.close();
    this.online.value = false;
    this.ending.value = ending;
  }

  private write(id: string, command: Command): void {
    this.tell("hear", id, JSON.stringify({ ...command, id }));
  }

  /** The time is taken at once, so that a snap isn't charged for its wait. */
  private tell(what: string, ...args: unknown[]): void {
    const [at, sitting] = [now(), this.sittings];
    this.next(async () =>
      sitting === this.sittings ? table.call(what, [...args, at]) : undefined,
    );
  }

  private async sit(): Promise<Step | undefined> {
    this.sittings++;
    await table.wake();
    const log = await load(this.code);
    if (!log.length) return void this.end({ code: CLOSE_NO_TABLE });
    const { token, since = null } = this.place();
    return table.call("sit", [this.code, log, token, since, now()]);
  }

  private next(take: () => Promise<Step | undefined>): void {
    steps = steps
      .then(async () => {
        const step = !this.closed && (await take());
        if (step) await this.follow(step);
      })
      .catch((error: Error) => {
        if (!(error instanceof Outrun)) return this.end({ code: 0, problem: error.message });
        this.sittings++;
        this.next(() => this.sit());
      });
  }

  private async follow(step: Step): Promise<void> {
    await append(this.code, step.entries);
    if (step.entries.some(({ mark }) => mark)) await takeBreak();
    if (this.closed) return;
    // As one change, or a move would seem for a moment to be answered but not yet played.
    for (const text of step.messages) batch(() => this.hear(JSON.parse(text)));
    if (step.closed) return this.end({ code: step.closed, farewell: this.farewell });
    if (step.has_experts) thinker.wake().catch(() => {});
    for (const asked of step.searches) this.search(asked);
    clearTimeout(this.timer);
    if (step.wake_at !== null)
      this.timer = setTimeout(() => this.tell("go_on"), 1000 * (step.wake_at - now()) + 1);
  }

  private hear(message: ServerMessage): void {
    this.waiting.note(message);
    if (message.type === "farewell") this.farewell = message;
    if (message.type === "welcome") {
      this.online.value = true;
      for (const [id, command] of this.unanswered.value) this.write(id, command);
    }
    this.receive(message);
  }

  private async search({ number, question }: Asked): Promise<void> {
    const [start, sitting] = [performance.now(), this.sittings];
    // Without an answer, the bot plays its quick move.
    const action = await thinker.call("search", [question]).catch(() => null);
    // benchmarks/site.py reads these.
    performance.measure("expert", { start });
    if (sitting === this.sittings) this.tell("answer", number, action);
  }
}
