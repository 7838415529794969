/** Why one move is better than another: a sentence, and how the imagined rounds end after each. */
import { Icon } from "../../base/ui";
import { t } from "../../base/words";
import type { Lesson, Outlook } from "../../protocol";
import { percent } from "../history/figures";
import { worded } from "./cast";
import "./reason.css";

interface Props {
  lesson: Pick<Lesson, "why" | "ending" | "played" | "best">;
  /** Whose decision it was. */
  seat: number;
  /** The seat that is called "you", if any. */
  me: number | null;
  /** Says that the worse move is the one that was made. */
  made?: boolean;
}

function Endings({ outlook, better, ...props }: Props & { outlook: Outlook; better?: boolean }) {
  const { ending } = props.lesson;
  const { won, label } = outlook;
  const lostSo = ending ? outlook.lost_so : 0;
  return (
    <li class={better ? "better" : ""}>
      <Icon name={better ? "check" : "cross"} />
      <span>
        <span class="spoken">{t(better ? "review-better-move" : "review-worse-move")} </span>
        {worded(label, props.seat, props.me)}
        {props.made && !better && (
          <>
            {" "}
            <small>{t("review-made")}</small>
          </>
        )}
      </span>{" "}
      <b>{t("review-wins", { share: percent(won) })}</b>
      {ending && <span class="spoken">{t("review-ends", { ending, share: percent(lostSo) })}</span>}
      <span class="shares">
        <i class="won" style={{ flexGrow: 100 * won }} />
        <i class="lost-so" style={{ flexGrow: 100 * lostSo }} />
        <i class="lost" style={{ flexGrow: 100 * Math.max(0, 1 - won - lostSo) }} />
      </span>
    </li>
  );
}

export function Reason(props: Props) {
  const { why, ending, played, best } = props.lesson;
  return (
    <>
      <p class="why">{worded(why, props.seat, props.me)}</p>
      <figure class="endings">
        <figcaption>{t("review-endings")}</figcaption>
        <ul>
          <Endings {...props} outlook={played} />
          <Endings {...props} outlook={best} better />
        </ul>
        <p aria-hidden="true">
          <span>
            <i class="won" /> {t("review-won")}
          </span>
          {ending && (
            <span>
              <i class="lost-so" /> {t(ending)}
            </span>
          )}
          <span>
            <i class="lost" /> {t(ending ? "review-lost-otherwise" : "review-lost")}
          </span>
        </p>
      </figure>
    </>
  );
}
