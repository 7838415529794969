/** What the parts of the lobby share. */
import { t } from "../../base/words";
import type { AtTable, Session } from "../../table/session";
import type { TableState } from "../../table/state/state";

export interface LobbyProps extends AtTable {
  tv: boolean;
  readRules: () => void;
}

/** Why a command was refused, or else why these rules can't be dealt. */
export const problemAt = ({ problems }: Session, { table }: TableState) =>
  problems.latest ?? (table.cannot_deal ? t(table.cannot_deal) : undefined);
