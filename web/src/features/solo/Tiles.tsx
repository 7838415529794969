import { Tile, useLoad } from "../../base/ui";
import { figure, t } from "../../base/words";
import { getSite } from "../../net/api";
import { dayBefore, highestRung, ratingOf } from "../progress/figures";
import type { Progress } from "../progress/progress";
import { currentStreak, unfinishedTable, useToday } from "./days";

/** The links to the daily deal, the ladder and training, with the progress in each. They go in a `.tiles`. */
export function SoloTiles({ done }: { done: Progress }) {
  const day = useToday();
  const [days, rungs] = [currentStreak(done, day), highestRung(done)];
  const played = !!done.days[day]?.result;
  const unfinished = unfinishedTable(done, day) ?? unfinishedTable(done, dayBefore(day));
  const streak = days > 0 && t("challenge-streak", { days });
  const rated = done.climbs.length + done.puzzles.length > 0;
  const rating = useLoad(async () => rated && ratingOf(done, (await getSite()).ladder)).value;
  return (
    <>
      <Tile
        path="/daily"
        label={t("challenge-daily")}
        icon={played ? "check" : days ? "flame" : "calendar"}
        figure={days > 0 && figure(days)}
        note={unfinished ? t("challenge-unfinished") : streak}
      />
      <Tile
        path="/ladder"
        label={t("challenge-ladder")}
        icon="ladder"
        figure={rungs > 0 && figure(rungs)}
        note={rungs > 0 && t("challenge-height", { rungs })}
      />
      <Tile
        path="/train"
        label={t("challenge-training")}
        icon={rating ? undefined : "bulb"}
        figure={rating && figure(rating)}
      />
    </>
  );
}
