import { prefs } from "../base/storage/store";
import type { Drill } from "../features/solo/progress";
import type { Level } from "../protocol";
import { openTable } from "./api";

/** Makes a table that plays on from a position in a one-round record. */
export function playFromPosition(
  { record, action, seat, snap }: Omit<Drill, "time">,
  noted?: (table: string) => void,
): Promise<void> {
  const resume = { record, round: 0, action, seat, level: prefs.level.value as Level };
  const name = (record.players as string[] | undefined)?.[seat] ?? "";
  // A snap that is tried again mustn't be lost to a bot before its player has looked up.
  const options = { speed: prefs.speed.value, relaxed: snap };
  return openTable({ name, resume, options }, { replace: false, noted });
}
