/** The static site's back end: Python in this browser, or in the browser of a table's host. */
import build from "virtual:site";
import { effect } from "@preact/signals";
import { address } from "../../base/router";
import { msg } from "../../base/words";
import type { TableInfo } from "../../protocol";
import { ApiError } from "../backend/errors";
import type { Backend } from "../backend/types";
import { coachWorker, loadPython } from "../runtime/python";
import { BrowserConnection } from "./connection";
import { GuestConnection } from "./guestConnection";
import { followInvitation, invitationLink, isDamaged, isRemote, tableIn } from "./invitations";
import { Disclosure, Notices, Preparing } from "./Notices";
import { invite, needsThisTab } from "./ownTables";
import { askHost, findRound } from "./remoteTables";
import { ask as askOwnHost } from "./routes";

async function ask(path: string, body?: object, token?: string): Promise<unknown> {
  // The home page needn't wait for Python.
  if (path === "site") return JSON.parse(build.site);
  const [route, name, part] = path.split(/[/?]/);
  if (route === "rounds" && name) return findRound(name);
  // The rules are explained by the host of the table that is shown, as a guest has no Python.
  const code = route === "tables" ? name : route === "rules" && tableIn(address.peek());
  if (code && isDamaged(code)) throw new ApiError(msg("local-damaged-invitation"), 404);
  const answer = await (code && isRemote(code)
    ? askHost(code, path, body, token)
    : askOwnHost(path, body, token));
  const link = route === "tables" && name && !part && invitationLink(name);
  return link ? { ...(answer as TableInfo), link, reachable: true } : answer;
}

/** Python is fetched for any screen but a guest's. */
function start(): void {
  let started = false;
  effect(() => {
    const code = tableIn(address.value);
    if (started || (code && (isRemote(code) || isDamaged(code)))) return;
    started = true;
    loadPython();
  });
  // A review that opens from a link, or for a guest, needn't start one Python after the other.
  effect(() => {
    if (/^\/(r|review)\//.test(address.value.pathname)) coachWorker.start().catch(() => {});
  });
}

effect(followInvitation);

export const backend: Backend = {
  ask,
  connectTo: (code) => (isRemote(code) ? new GuestConnection(code) : new BrowserConnection(code)),
  has: {},
  start,
  invite: (code, host) => invite(code, host).then(followInvitation),
  needsThisTab,
  Disclosure,
  Notices,
  Preparing,
};
