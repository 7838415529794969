/** What the coach has to say: of the whole round, and of the move about to be made. */
import type { WhoSits } from "../game/journal";
import type { Judgement, Replay, Review, Wording } from "../protocol";
import { Alert, seatColour } from "../ui/parts";
import { words as common } from "../words";
import type { Coaching } from "./analysis";
import { Chart } from "./Chart";
import type { Playhead } from "./playhead";
import { words } from "./words";

/** A sentence about `seat`, in which the reader is "you" wherever they come into it. */
const worded = ({ about, to, to_rivals }: Wording, seat: number, me: number | null) =>
  seat === me ? to : (to_rivals[me ?? -1] ?? about);

interface Props {
  replay: Replay;
  coaching: Coaching;
  head: Playhead;
  me: number | null;
  who: WhoSits;
  focus: number;
  onPick: (seat: number, action: number) => void;
}

function Moments({ review, seat, ...props }: Props & { review: Review; seat: number }) {
  const moments = review.moments[seat] ?? [];
  const tally = (verdict: Judgement["verdict"]) =>
    review.judgements.filter((each) => each.seat === seat && each.verdict === verdict).length;
  return (
    <section class="moments" style={{ "--seat": seatColour(seat) }}>
      <h3>
        <bdi>{words.moments(props.who(seat))}</bdi>
        <small>{words.faults(tally("blunder"), tally("inaccuracy"))}</small>
      </h3>
      {!moments.length && <p class="soft">{words.noMoments}</p>}
      {moments.map((moment, i) => (
        <button
          key={i}
          type="button"
          aria-current={moment.action === props.head.index}
          onClick={() => props.onPick(seat, moment.action)}
        >
          <b class={`tag ${moment.verdict}`}>
            {[words.verdicts[moment.verdict], words.causes[moment.cause]]
              .filter(Boolean)
              .join(" · ")}
          </b>
          {worded(moment.words, seat, props.me)}
        </button>
      ))}
    </section>
  );
}

function Waiting({ coaching }: { coaching: Coaching }) {
  if (coaching.error)
    return (
      <>
        <Alert text={coaching.error} />
        <button type="button" class="button" onClick={coaching.retry}>
          {common.common.retry}
        </button>
      </>
    );
  return (
    <label class="soft">
      {words.thinking}
      <progress value={coaching.done} max={coaching.total} />
    </label>
  );
}

export function Coach(props: Props) {
  const { replay, coaching, head, me, who, focus } = props;
  const { review } = coaching;
  if (!review) return <Waiting coaching={coaching} />;
  const seats = [...replay.players.keys()].sort((a, b) => +(b === me) - +(a === me));
  return (
    <>
      <h3>{words.chances}</h3>
      <Chart key={focus} {...{ replay, head, focus, seats, who }} judgements={review.judgements} />
      {seats.map((seat) => (
        <Moments key={seat} {...props} review={review} seat={seat} />
      ))}
      <p class="soft">{review.assumptions}</p>
    </>
  );
}

/** From one seat’s viewpoint, only its own decisions: a note on another’s would show their cards. */
export function judgementAt(review: Review | null, action: number, seat: number | null) {
  const telling = (each: Judgement) => (each.verdict === "good" ? -each.missed_snap : 1);
  return review?.judgements
    .filter((each) => each.action === action && (seat ?? each.seat) === each.seat)
    .sort((a, b) => telling(b) - telling(a))[0];
}

export function Note({ judged, me }: { judged: Judgement; me: number | null }) {
  return (
    <>
      <b class={`tag ${judged.verdict}`}>{words.upNext[judged.verdict]}</b>{" "}
      {worded(judged.words, judged.seat, me)}
    </>
  );
}
