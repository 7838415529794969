/** The static site's host: Python, in this browser. */
import type { Host } from "../backend/types";
import { LocalLine } from "./line";
import { NeedsServer, Preparing, Unsaved } from "./Notices";
import { begin } from "./python";
import { ask } from "./routes";

export const host: Host = {
  ask,
  line: (code) => new LocalLine(code),
  local: { begin, NeedsServer, Preparing, Unsaved },
};
