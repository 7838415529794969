/** What the coach has to say: of the whole round, and of the move about to be made. */
import { Alert, Button } from "../../base/ui";
import { nameOf, t } from "../../base/words";
import type { Annotation } from "../../protocol";
import type { AnalysisState } from "./analysis";
import { Chart } from "./Chart";
import { type Cast, portraitOf, whoIn, worded } from "./cast";
import type { Playhead } from "./playhead";

interface Props {
  cast: Cast;
  analysis: AnalysisState;
  head: Playhead;
  focus: number;
  onPick: (seat: number, action: number) => void;
}

/** A player's mistakes, by their titles and as they are found, and then their luck. */
function Moments({ seat, cast, analysis, head, onPick }: Props & { seat: number }) {
  const { review, judgements } = analysis;
  const flagged = judgements.filter((each) => each.seat === seat && each.verdict !== "good");
  const luck = review?.moments[seat]?.filter(({ cause }) => cause.endsWith("_luck")) ?? [];
  const moments = [
    ...flagged.map(({ action, verdict, lesson }) => {
      const words = lesson && t(lesson.title);
      return { action, verdict, tag: t("review-verdict", { verdict }), words };
    }),
    ...luck.map(({ action, verdict, cause, remark }) => {
      const words = worded(remark, seat, cast.me);
      return { action, verdict, tag: t(`review-cause-${cause}`), words };
    }),
  ].sort((a, b) => a.action - b.action);
  if (!review && !flagged.length) return null;
  return (
    <section class="moments" style={{ "--seat": portraitOf(cast, seat).colour }}>
      <h3>
        <bdi>{nameOf(whoIn(cast)(seat))}</bdi>
        {!flagged.length && <small>{t("review-no-mistakes")}</small>}
      </h3>
      {moments.map(({ action, verdict, tag, words }, i) => (
        <button
          key={i}
          type="button"
          aria-current={action === head.index}
          onClick={() => onPick(seat, action)}
        >
          <b class={`tag ${verdict}`}>{tag}</b> {words}
        </button>
      ))}
    </section>
  );
}

export function Waiting({ analysis }: { analysis: AnalysisState }) {
  if (analysis.error)
    return (
      <>
        <Alert text={analysis.error} />
        <Button label={t("common-retry")} onClick={analysis.retry} />
      </>
    );
  return (
    <label class="soft waiting">
      {t("review-thinking")}
      <progress value={analysis.done} max={analysis.total} />
    </label>
  );
}

export function Coach(props: Props) {
  const { cast, analysis, head, focus } = props;
  const { review, judgements, chances } = analysis;
  const seats = [...cast.players.keys()].sort((a, b) => +(b === cast.me) - +(a === cast.me));
  return (
    <>
      <h2>{t("review-chances")}</h2>
      <Chart key={focus} {...{ cast, head, focus, seats, chances }} annotations={judgements} />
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

export function Note({ annotation, me }: { annotation: Annotation; me: number | null }) {
  const { verdict, seat, remark } = annotation;
  return (
    <>
      <b class={`tag ${verdict}`}>{t("review-up-next", { verdict })}</b> {worded(remark, seat, me)}
    </>
  );
}
