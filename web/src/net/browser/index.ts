/** The static site's back end: Python, in this browser. */
import type { Backend } from "../backend/types";
import { BrowserConnection } from "./connection";
import { NeedsServer, Preparing, Unsaved } from "./Notices";
import { start } from "./python";
import { ask } from "./routes";

export const backend: Backend = {
  ask,
  connectTo: (code) => new BrowserConnection(code),
  has: {},
  start,
  NeedsServer,
  Preparing,
  Unsaved,
};
