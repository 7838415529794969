/** What the page needs from a back end, wherever its tables run. */
import type { FunctionComponent } from "preact";
import type { ClientMessage } from "../../protocol";
import type { Connection } from "./connection";

type WithoutId<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Command = WithoutId<ClientMessage>;

/** What a back end may be able to do. The page leaves out the controls for the rest. */
type Feature =
  | "guests" // Other people can come, so a table has an invitation, a lock and a waiting room.
  | "chat"
  | "keys" // A player key finds a person's seats again on another device.
  | "namedTables" // A table can be given a name, and is then kept for longer.
  | "roundLinks" // A round's id opens it on any device, so a link needn't hold the record.
  | "remoteTables"; // Tables live on a server, and not in this browser.

/** What runs the tables. `#backend` is net/server, or on the static site net/browser. */
export interface Backend {
  /** GETs a route, or with a body POSTs. Rejects with an `ApiError`. `token` is a member's. */
  ask(path: string, body?: object, token?: string): Promise<unknown>;
  connectTo(code: string): Connection;
  has: Partial<Record<Feature, true>>;
  /** Starts any loading, once the page has been drawn. */
  start(): void;
  /** Shows how that loading is going. With `stays`, it remains to say that it is done. */
  Preparing: FunctionComponent<{ stays?: boolean }>;
  /** Says how to play with friends, if there can be no guests. */
  NeedsServer: FunctionComponent;
  /** Warns that a reload would lose the game. */
  Unsaved: FunctionComponent;
}
