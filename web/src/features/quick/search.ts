/** A search for a quick game, which lasts only while the page keeps asking. */
import { signal } from "@preact/signals";
import { msg } from "../../base/words";
import { api } from "../../net/api";
import { ApiError } from "../../net/backend/errors";
import type { Search, Seek, Ticket } from "../../protocol";

const ASK_EVERY_MS = 1000;
/** A node that has died may never answer, and the next request may reach another. */
const ANSWER_WITHIN_MS = 4000;

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
const silence = async () => {
  await pause(ANSWER_WITHIN_MS);
  throw new ApiError(msg("common-unreachable"));
};

/** Whether asking again could help. */
export const passes = ({ status = 500 }: ApiError) => status === 429 || status >= 500;

export class Searcher {
  readonly latest = signal<Search>();
  readonly problem = signal<ApiError>();
  readonly wantsBots = signal(false);
  private stopped = false;
  private hurry = () => {};

  constructor(private readonly seek: () => Seek) {}

  /** Asks until there is a table. A search that is stopped too late still gives one. */
  async run(): Promise<Ticket | undefined> {
    // A page that is closing can't wait for its turn to ask.
    const leave = () => navigator.sendBeacon("/api/quick/stop", JSON.stringify(this.own()));
    addEventListener("pagehide", leave);
    try {
      while (!this.stopped) {
        const ticket = await this.ask();
        if (ticket || (this.problem.value && !passes(this.problem.value))) return ticket;
        await new Promise<void>((resolve) => {
          this.hurry = resolve;
          setTimeout(resolve, this.stopped ? 0 : ASK_EVERY_MS);
        });
      }
      // If this is lost, the server notices the silence.
      const last = await api<Search>("quick/stop", this.own()).catch(() => undefined);
      return last?.ticket ?? undefined;
    } finally {
      removeEventListener("pagehide", leave);
    }
  }

  takeBots(): void {
    this.wantsBots.value = true;
    this.hurry();
  }

  stop(): void {
    this.stopped = true;
    this.hurry();
  }

  private own = () => ({ key: this.seek().key });

  private async ask(): Promise<Ticket | undefined> {
    try {
      const asking = api<Search>("quick", { ...this.seek(), bots: this.wantsBots.value });
      const search = await Promise.race([asking, silence()]);
      if (search.ticket) return search.ticket;
      this.latest.value = search;
      this.problem.value = undefined;
    } catch (error) {
      this.problem.value = error as ApiError;
    }
    return undefined;
  }
}
