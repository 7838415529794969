/** What the coach has to say: of the whole round, and of the move about to be made. */
import { seatColour } from "../../base/faces";
import { Alert, Button } from "../../base/ui";
import { msg, nameOf, t } from "../../base/words";
import type { Annotation, Highlight, Remark, Replay } from "../../protocol";
import type { WhoSits } from "../../table/state/state";
import type { AnalysisState } from "./analysis";
import { Chart } from "./Chart";
import type { Playhead } from "./playhead";

/** A sentence about `seat`, in which the reader is "you" wherever they come into it. */
const worded = ({ about, to, to_rivals }: Remark, seat: number, me: number | null) =>
  t(seat === me ? to : (to_rivals[me ?? -1] ?? about));

interface Props {
  replay: Replay;
  analysis: AnalysisState;
  head: Playhead;
  me: number | null;
  who: WhoSits;
  focus: number;
  onPick: (seat: number, action: number) => void;
}

/** A player's mistakes, as they are found, and then the other moments that the coach picks. */
function Moments({ seat, ...props }: Props & { seat: number }) {
  const { review, judgements } = props.analysis;
  const flagged = judgements.filter((each) => each.seat === seat && each.verdict !== "good");
  const picked = review?.moments[seat] ?? [];
  const told = ({ action, reason }: Annotation) =>
    picked.some((moment) => moment.action === action && moment.reason === reason);
  const moments = [...picked, ...flagged.filter((each) => !told(each))];
  moments.sort((a, b) => a.action - b.action);
  if (!review && !flagged.length) return null;
  const tally = (verdict: Annotation["verdict"]) =>
    flagged.filter((each) => each.verdict === verdict).length;
  const [blunders, inaccuracies] = [tally("blunder"), tally("inaccuracy")];
  const counts = [
    ...(blunders ? [msg("review-blunders", { n: blunders })] : []),
    ...(inaccuracies ? [msg("review-inaccuracies", { n: inaccuracies })] : []),
  ];
  return (
    <section class="moments" style={{ "--seat": seatColour(seat) }}>
      <h3>
        <bdi>{nameOf(props.who(seat))}</bdi>
        <small>{counts.length ? t("review-mistakes", { counts }) : t("review-no-mistakes")}</small>
      </h3>
      {!moments.length && <p class="soft">{t("review-no-moments")}</p>}
      {moments.map((moment, i) => (
        <button
          key={i}
          type="button"
          aria-current={moment.action === props.head.index}
          onClick={() => props.onPick(seat, moment.action)}
        >
          <b class={`tag ${moment.verdict}`}>
            {"cause" in moment
              ? t("review-tag", {
                  verdict: moment.verdict,
                  cause: msg(`review-cause-${moment.cause}`),
                })
              : t("review-verdict", { verdict: moment.verdict })}
          </b>
          {worded(moment.remark, seat, props.me)}
        </button>
      ))}
    </section>
  );
}

function Waiting({ analysis }: { analysis: AnalysisState }) {
  if (analysis.error)
    return (
      <>
        <Alert text={analysis.error} />
        <Button label={t("common-retry")} onClick={analysis.retry} />
      </>
    );
  return (
    <label class="soft">
      {t("review-thinking")}
      <progress value={analysis.done} max={analysis.total} />
    </label>
  );
}

export function Coach(props: Props) {
  const { replay, analysis, head, me, who, focus } = props;
  const { review, judgements, chances } = analysis;
  const seats = [...replay.players.keys()].sort((a, b) => +(b === me) - +(a === me));
  return (
    <>
      <h3>{t("review-chances")}</h3>
      <Chart
        key={focus}
        {...{ replay, head, focus, seats, who, chances }}
        annotations={judgements}
      />
      <p class="soft">{t("review-chart-note")}</p>
      {!review && <Waiting analysis={analysis} />}
      {seats.map((seat) => (
        <Moments key={seat} {...props} seat={seat} />
      ))}
      <p class="soft">{t("coach-assumptions")}</p>
    </>
  );
}

/** From one seat’s viewpoint, only its own decisions: a note on another’s would show their cards. */
export function annotationAt(judgements: Annotation[], action: number, seat: number | null) {
  const telling = (each: Annotation) =>
    each.verdict === "good" ? -(each.missed_snap || !!each.missed_call) : 1;
  return judgements
    .filter((each) => each.action === action && (seat ?? each.seat) === each.seat)
    .sort((a, b) => telling(b) - telling(a))[0];
}

export function Note(props: { annotation: Annotation; me: number | null; pivot?: Highlight }) {
  const { annotation, me, pivot } = props;
  const { verdict, seat } = annotation;
  return (
    <>
      <b class={`tag ${verdict}`}>
        {pivot ? t("review-key-moment") : t("review-up-next", { verdict })}
      </b>{" "}
      {worded((pivot ?? annotation).remark, seat, me)}
    </>
  );
}
