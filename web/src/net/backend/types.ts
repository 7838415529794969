/** What the page needs from a back end, wherever its tables run. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Place } from "../../base/storage";
import type { ClientMessage, Farewell, ServerMessage } from "../../protocol";

type WithoutId<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Command = WithoutId<ClientMessage>;

/** The part of a connection that a session uses to send commands. */
export interface Channel {
  readonly online: ReadonlySignal<boolean>;
  /** The commands that the table has yet to answer, by id. Each acts once, even if it is resent. */
  readonly unanswered: ReadonlySignal<ReadonlyMap<string, Command>>;
  send(command: Command): void;
}

/** Starts a connection. `place` is called at each reconnection, for the latest token and `seq`. */
export type Connect = (place: () => Place, receive: (message: ServerMessage) => void) => Channel;

/** Why a connection has ended for good: a close code, or a `problem` to show. */
export interface Disconnection {
  code: number;
  farewell?: Farewell;
  problem?: string;
}

/** A connection to one table. */
export interface Connection extends Channel {
  readonly ending: ReadonlySignal<Disconnection | undefined>;
  /** Whether an attempt to connect has ever failed. Until then, the network may only be slow. */
  readonly failed?: ReadonlySignal<boolean>;
  readonly connect: Connect;
  close(): void;
}

/** What a back end can do. The page leaves out the controls for the rest. */
export interface Features {
  /** Other people can come to a table, so it has an invitation, a lock and a waiting room. */
  guests: boolean;
  chat: boolean;
  /** A player key finds a person's seats again on another device. */
  keys: boolean;
  /** A table can be given a name, and is then kept for longer. */
  namedTables: boolean;
  /** A round's id opens it on any device. Without this, a link has to hold the whole record. */
  roundLinks: boolean;
  /** Tables live on a server, and not in this browser. */
  remoteTables: boolean;
}

/** What runs the tables. `#backend` is net/server, or on the static site net/browser. */
export interface Backend {
  /** GETs a route, or with a body POSTs. Rejects with an `ApiError`. `token` is a member's. */
  ask(path: string, body?: object, token?: string): Promise<unknown>;
  connectTo(code: string): Connection;
  has: Features;
  /** Starts any loading, once the page has been drawn. */
  start(): void;
  /** Shows how that loading is going. With `stays`, it remains to say that it is done. */
  Preparing: FunctionComponent<{ stays?: boolean }>;
  /** Says how to play with friends, if there can be no guests. */
  NeedsServer: FunctionComponent;
  /** Warns that a reload would lose the game. */
  Unsaved: FunctionComponent;
}

/** The commands that have been sent and not yet answered. */
export class Unanswered {
  readonly commands = signal<ReadonlyMap<string, Command>>(new Map());

  /** Adds a command, and returns its new id. */
  add(command: Command): string {
    // `crypto.randomUUID` is withheld over plain http.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.commands.value = new Map(this.commands.value).set(id, command);
    return id;
  }

  /** Removes the command that `message` answers, if any. */
  note(message: ServerMessage): void {
    const id = message.type === "update" ? message.ack : "id" in message && message.id;
    const left = new Map(this.commands.value);
    if (id && left.delete(id)) this.commands.value = left;
  }
}
