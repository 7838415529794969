/** What every connection to a table does, whatever carries its messages. */
import { batch, signal } from "@preact/signals";
import type { Place } from "../../base/storage";
import { type ClientMessage, type Farewell, type ServerMessage, VERSION } from "../../protocol";
import type { Command } from "./types";

/** The part of a connection that a session uses. */
export type Channel = Pick<Connection, "online" | "unanswered" | "send">;

/** Starts a connection. `place` is called at each reconnection, for the latest token and `seq`. */
export type Connect = (place: () => Place, receive: (message: ServerMessage) => void) => Channel;

/** Why a connection has ended for good: a close code, or a `problem` to show. */
export interface Disconnection {
  code: number;
  farewell?: Farewell;
  problem?: string;
}

export abstract class Connection {
  readonly online = signal(false);
  /** The commands that the table has yet to answer, by id. Each acts once, even if it is resent. */
  readonly unanswered = signal<ReadonlyMap<string, Command>>(new Map());
  /** Whether an attempt to connect has ever failed. Until then, the network may only be slow. */
  readonly failed = signal(false);
  readonly ending = signal<Disconnection | undefined>(undefined);

  private place: () => Place = () => ({ token: "" });
  private receive: (message: ServerMessage) => void = () => {};
  private farewell?: Farewell;

  abstract close(): void;
  protected abstract open(): void;
  protected abstract write(message: ClientMessage): void;

  readonly connect: Connect = (place, receive) => {
    [this.place, this.receive] = [place, receive];
    this.open();
    return this;
  };

  send(command: Command): void {
    // `crypto.randomUUID` is withheld over plain http.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.unanswered.value = new Map(this.unanswered.value).set(id, command);
    if (this.online.value) this.write({ ...command, id });
  }

  protected hello() {
    const { token, since } = this.place();
    return { type: "hello", protocol: VERSION, token, since } as const;
  }

  protected hear(message: ServerMessage): void {
    const answered = message.type === "update" ? message.ack : "id" in message && message.id;
    const left = new Map(this.unanswered.value);
    // As one change, or a move would seem for a moment to be answered but not yet played.
    batch(() => {
      if (answered && left.delete(answered)) this.unanswered.value = left;
      if (message.type === "farewell") this.farewell = message;
      if (message.type === "welcome") {
        this.online.value = true;
        for (const [id, command] of left) this.write({ ...command, id });
      }
      this.receive(message);
    });
  }

  protected end(ending: Disconnection): void {
    this.close();
    this.online.value = false;
    this.ending.value = { farewell: this.farewell, ...ending };
  }
}
