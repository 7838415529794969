/** Progress as a file, to take to another browser. */
import * as v from "valibot";
import { Count, Day } from "../../base/storage";
import { type Message, msg } from "../../base/words";
import { REASONS } from "../../protocol";
import { PastRound, pastRounds, writeRounds } from "../history/rounds";
import { ExportedPad, exportedPad, holdsNewerPad, importGames } from "../pad/transfer";
import { today } from "../progress/figures";
import {
  Attempt,
  Drill,
  FORMAT,
  FORMAT_1,
  LadderRound,
  Learnt,
  MemoryAnswer,
  Mistake,
  mergeById,
  merged,
  PuzzleAttempt,
  progress,
  progressStore,
  Recall,
  Reviewed,
} from "../progress/progress";

const MAX_MEGABYTES = 4;
const FAMILY = "cabo-progress/";

const Header = v.object({ format: v.pipe(v.string(), v.trim(), v.toLowerCase()) });

/** Unlike the store, this refuses a file with any damaged part, or with a rung beyond the ladder. */
function contentsFor(rungs: number) {
  const rung = v.pipe(Count, v.minValue(1), v.maxValue(rungs));
  return v.object({
    climbs: v.array(v.object({ ...LadderRound.entries, rung })),
    days: v.record(Day, Attempt),
    reviews: v.array(Reviewed),
    drills: v.record(v.picklist(REASONS), Drill),
    puzzles: v.optional(v.array(PuzzleAttempt), []),
    mistakes: v.optional(v.array(Mistake), []),
    learnt: v.optional(v.array(Learnt), []),
    memory: v.optional(v.array(MemoryAnswer), []),
    recalls: v.optional(v.array(Recall), []),
    rounds: v.array(v.object({ ...PastRound.entries, rung: v.optional(rung) })),
    pad: v.optional(ExportedPad),
  });
}

/** The progress as a file. It holds no token, so whoever gets it can't take a seat. */
export const exported = () =>
  new File(
    [JSON.stringify({ format: FORMAT, ...progress(), rounds: pastRounds(), pad: exportedPad() })],
    `cabo-${today()}.json`,
    {
      type: "application/json",
    },
  );

/** Adds the file's progress to this browser's. If it can't, it says why, and nothing changes. */
export async function importProgress(file: Blob, rungs: number): Promise<Message | undefined> {
  if (file.size > MAX_MEGABYTES * 1024 * 1024)
    return msg("solo-import-too-large", { most: MAX_MEGABYTES });
  const text = await file.text();
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  const header = v.safeParse(Header, json.output);
  if (!json.success && text.includes(FAMILY)) return msg("solo-import-cut-short");
  if (!header.success || !header.output.format.startsWith(FAMILY))
    return msg("solo-import-not-progress");
  if (![FORMAT, FORMAT_1].includes(header.output.format) || holdsNewerPad(json.output))
    return msg("solo-import-newer");
  const contents = v.safeParse(contentsFor(rungs), json.output, { abortEarly: true });
  if (!contents.success)
    return msg("solo-import-damaged", {
      where: v.getDotPath(contents.issues[0])?.slice(0, 80) ?? "",
    });

  const { rounds, pad, ...theirs } = contents.output;
  const before = pastRounds();
  const storeTheRest = () =>
    writeRounds(mergeById(before, rounds).reverse()) ??
    progressStore.write(merged(progress(), theirs));
  if (!importGames(pad?.games ?? [], storeTheRest)) return undefined;
  writeRounds(before);
  return msg("solo-import-not-saved");
}
