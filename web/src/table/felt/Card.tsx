import { useContext, useMemo } from "preact/hooks";
import { Icon } from "../../base/ui";
import { cardIndex, t } from "../../base/words";
import { Art, inkOf } from "./art";
import { LegendContext, type Notes, notesOn } from "./notes";

/** The notes as a screen reader says them, if there are any. */
export function spell({ signs, points }: Notes): string | undefined {
  const words = signs.map((sign) => t(`card-sign-${sign}`));
  if (points !== undefined) words.unshift(t("card-worth", { points }));
  return words.join(", ") || undefined;
}

function Band({ signs, points }: Notes) {
  const [sign] = signs;
  const alone = signs.length + Number(points !== undefined) === 1;
  if (!sign && !alone) return null;
  return (
    <span class={`band ${sign ? "" : "worth"} ${alone ? "" : "full"}`} aria-hidden="true">
      {points !== undefined && <b data-text={t("card-equals", { points })} />}
      {signs.map((each) => (
        <Icon key={each} name={each} />
      ))}
      {sign && alone && <i data-text={t(`card-sign-${sign}`)} />}
    </span>
  );
}

function Face({ card }: { card: string }) {
  const notes = notesOn(card, useContext(LegendContext));
  const art = useMemo(() => <Art card={card} />, [card, t(cardIndex(card))]);
  return (
    <span class="card face" data-card={card} translate={false} style={{ color: inkOf(card) }}>
      <svg viewBox="0 0 50 70" fill="currentColor" aria-hidden="true">
        {art}
      </svg>
      <Band {...notes} />
    </span>
  );
}

/** A face, or with no card the back. It fills its parent, which gives it its name. */
export const Card = ({ card }: { card?: string | null }) =>
  card ? <Face card={card} /> : <span class="card back" />;
