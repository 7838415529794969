import { to } from "../../base/router";
import { Icon } from "../../base/ui";
import { t } from "../../base/words";
import { currentStreak, unfinishedTable, useToday } from "./days";
import { dayBefore, highestRung } from "./figures";
import type { Progress } from "./progress";

/** The links to the daily deal and the ladder, with the progress in each. */
export function SoloTiles({ done }: { done: Progress }) {
  const day = useToday();
  const [days, rungs] = [currentStreak(done, day), highestRung(done)];
  const played = !!done.days[day]?.result;
  const unfinished = unfinishedTable(done, day) ?? unfinishedTable(done, dayBefore(day));
  return (
    <div class="tiles">
      <a class="button" href={to("/daily")}>
        <Icon name={played ? "check" : "calendar"} />
        <span>
          {t("challenge-daily")}
          {unfinished && <small>{t("challenge-unfinished")}</small>}
          {days > 0 && <small>{t("challenge-streak", { days })}</small>}
        </span>
      </a>
      <a class="button" href={to("/ladder")}>
        <Icon name="ladder" />
        <span>
          {t("challenge-ladder")}
          {rungs > 0 && <small>{t("challenge-height", { rungs })}</small>}
        </span>
      </a>
    </div>
  );
}
