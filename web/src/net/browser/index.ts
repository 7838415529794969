/** The static site's back end: Python, in this browser. */
import type { Backend } from "../backend/types";
import { BrowserConnection } from "./connection";
import { NeedsServer, Preparing, Unsaved } from "./Notices";
import { begin } from "./python";
import { ask } from "./routes";

export const backend: Backend = {
  ask,
  connectTo: (code) => new BrowserConnection(code),
  has: {
    guests: false,
    chat: false,
    keys: false,
    namedTables: false,
    roundLinks: false,
    remoteTables: false,
  },
  start: begin,
  NeedsServer,
  Preparing,
  Unsaved,
};
