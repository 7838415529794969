/** The ways into the ladder, the daily deal and the progress page, which load when wanted. */
import { to } from "../../base/router";
import { useLoad } from "../../base/ui/hooks";
import { Icon } from "../../base/ui/Icon";
import { Loading } from "../../base/ui/Page";
import { onDemand, t } from "../../base/words";
import { currentStreak, unfinishedTable, useToday } from "./days";
import { dayBefore, highestRung } from "./figures";
import type { Progress } from "./progress";

export function LazySolo(props: { screen: "daily" | "ladder" | "progress"; which?: string }) {
  const { value, error } = useLoad(() => onDemand(import("./screens"), "solo"));
  if (!value) return <Loading error={error} />;
  const Screen = value.SCREENS[props.screen];
  return <Screen which={props.which} />;
}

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
