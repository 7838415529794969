/** Under a ladder round's verdict: the race for the rung, and what the round did to the rating. */
import { Avatar } from "../../base/faces";
import { Icon, useLoad } from "../../base/ui";
import { figure, nameOf, t } from "../../base/words";
import { getSite } from "../../net/api";
import { WINS_A_RUNG } from "../../protocol";
import { memberIn, type TableState, whoSits } from "../../table/state/state";
import { useCounting } from "../../table/view/counting";
import { sitterAt } from "../../table/view/Podium";
import { ratingsAround } from "../progress/figures";
import { progress } from "../progress/progress";
import "./race.css";

interface Props {
  now: TableState;
  fresh: boolean;
}

function Lane({ now, fresh, seat }: Props & { seat: number }) {
  const wins = memberIn(now.table, seat)?.wins ?? 0;
  const latest = fresh && now.table.outcome?.winners.includes(seat) && wins - 1;
  const label = t("solo-race", { who: nameOf(whoSits(now)(seat)), wins, all: WINS_A_RUNG });
  return (
    <div class="lane" role="img" aria-label={label}>
      <Avatar {...sitterAt(now.table, seat)} />
      {Array.from({ length: WINS_A_RUNG }, (_, i) => (
        <i key={i} class={i === latest ? "gained latest" : i < wins ? "gained" : undefined}>
          <Icon name="crown" />
        </i>
      ))}
    </div>
  );
}

function Rating({ now, fresh }: Props) {
  const ladder = useLoad(getSite).value?.ladder;
  const counted = useCounting(fresh);
  const moved = ladder && ratingsAround(progress(), ladder, now.table.review);
  if (!moved) return null;
  const [before, after] = moved;
  const change = after - before;
  return (
    <p class="elo">
      <small>{t("solo-rating")}</small>
      <b>{figure(before + Math.round(change * counted))}</b>
      <span class={change < 0 ? "down" : "up"}>
        {change >= 0 && "+"}
        {figure(change)}
      </span>
    </p>
  );
}

export function Race(props: Props) {
  return (
    <div class="race">
      <div class="lanes">
        {props.now.table.seats.map((_, seat) => (
          <Lane key={seat} {...props} seat={seat} />
        ))}
      </div>
      <Rating {...props} />
    </div>
  );
}
