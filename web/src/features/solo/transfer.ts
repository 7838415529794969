/** Progress as a file, to take to another browser. */
import * as v from "valibot";
import { type Message, msg } from "../../base/words";
import { REASONS } from "../../protocol";
import { keepRounds, pastRounds } from "../history/rounds";
import { today } from "./figures";
import { FORMAT, mergeById, merged, progress, store } from "./progress";

const MAX_MEGABYTES = 4;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const total = v.pipe(v.number(), v.safeInteger());
const time = v.pipe(count, v.maxValue(Date.UTC(9999)));
const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{1,64}$/));
const table = v.pipe(v.string(), v.regex(/^[A-Z]{1,16}$/));
const isDate = (day: string) => new Date(day).toJSON()?.slice(0, 10) === day;
const date = v.pipe(v.string(), v.check(isDate));
const reason = v.picklist(REASONS);
const flag = v.boolean();
// Only its outline: the table checks the rest when the drill opens.
const action = v.looseObject({ do: v.pipe(v.string(), v.nonEmpty()) });
const record = v.looseObject({
  players: v.array(v.string()),
  rounds: v.pipe(v.array(v.looseObject({ actions: v.array(action) })), v.nonEmpty()),
});

const Header = v.object({ format: v.pipe(v.string(), v.trim(), v.toLowerCase()) });
const rung = (rungs: number) => v.pipe(count, v.minValue(1), v.maxValue(rungs));
const contentsFor = (rungs: number) =>
  v.object({
    climbs: v.array(v.object({ id, time, rung: rung(rungs), won: flag, cleared: flag })),
    days: v.record(
      date,
      v.object({ time, table, result: v.optional(v.object({ id, total, par: total, won: flag })) }),
    ),
    reviews: v.array(v.object({ id, time, reasons: v.array(reason) })),
    drills: v.record(
      reason,
      v.object({
        time,
        record,
        action: count,
        seat: count,
        snap: flag,
      }),
    ),
    rounds: v.array(
      v.object({
        id,
        table,
        time,
        seat: count,
        rivals: v.array(v.string()),
        won: flag,
        called: flag,
        snaps: count,
        misses: count,
        totals: v.optional(v.array(total)),
        preset: v.optional(v.string()),
        houseRules: v.optional(flag),
        rules: v.optional(v.string()),
        resumed: v.optional(flag),
        daily: v.optional(date),
        rung: v.optional(rung(rungs)),
        animal: v.optional(v.string()),
        reason: v.optional(v.string()),
      }),
    ),
  });

/** It holds no token, so whoever gets the file can't take a seat with it. */
export const exported = () =>
  new File([JSON.stringify({ ...progress(), rounds: pastRounds() })], `cabo-${today()}.json`, {
    type: "application/json",
  });

/** Adds the file's progress to this browser's. If it can't, it says why, and nothing changes. */
export async function importProgress(file: Blob, rungs: number): Promise<Message | undefined> {
  if (file.size > MAX_MEGABYTES * 1024 * 1024)
    return msg("solo-import-too-large", { most: MAX_MEGABYTES });
  const text = await file.text();
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  const header = v.safeParse(Header, json.output);
  if (!json.success && text.includes(FORMAT)) return msg("solo-import-cut-short");
  if (!header.success || !header.output.format.startsWith("cabo-progress/"))
    return msg("solo-import-not-progress");
  if (header.output.format !== FORMAT) return msg("solo-import-newer");
  const contents = v.safeParse(contentsFor(rungs), json.output, { abortEarly: true });
  if (!contents.success)
    return msg("solo-import-damaged", {
      where: v.getDotPath(contents.issues[0])?.slice(0, 80) ?? "",
    });

  const { rounds, ...theirs } = contents.output;
  const before = pastRounds();
  if (!keepRounds(mergeById(before, rounds).reverse())) return msg("solo-import-not-saved");
  if (store(merged(progress(), { format: FORMAT, ...theirs }))) return undefined;
  keepRounds(before);
  return msg("solo-import-not-saved");
}
