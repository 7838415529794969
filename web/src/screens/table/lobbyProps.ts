/** What the parts of the lobby share. */

import { t } from "../../base/words";
import type { Visit } from "../../table/session";
import type { Now } from "../../table/state/state";

export interface LobbyProps {
  visit: Visit;
  now: Now;
  tv: boolean;
  readRules: () => void;
}

/** Why a command was refused, or else why these rules can't be dealt. */
export const problemAt = ({ problems }: Visit, { table }: Now) =>
  problems.latest ?? (table.cannot_deal ? t(table.cannot_deal) : undefined);
