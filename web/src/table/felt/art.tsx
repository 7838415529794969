/** The faces of the cards, each drawn in a box of 50 by 70. */
import { rankOf, type Suit, suitOf } from "../../base/cards";
import { PEOPLE } from "../../base/faces/animals";
import { oval, type Part, pair, patch, picture, solid } from "../../base/faces/drawing";
import { cardIndex, t } from "../../base/words";

// Each is drawn in a 24 by 24 box.
const PIPS: Record<Suit, string> = {
  S: "M12 1C9 5.5 2 9.5 2 14.5a4.8 4.8 0 0 0 8.8 2.7C10.5 20 9.5 21.8 8 23h8c-1.5-1.2-2.5-3-2.8-5.8A4.8 4.8 0 0 0 22 14.5C22 9.5 15 5.5 12 1Z",
  H: "M12 22.5C8 17.5 1.5 13.5 1.5 7.8A5.5 5.5 0 0 1 12 5.6a5.5 5.5 0 0 1 10.5 2.2c0 5.7-6.5 9.7-10.5 14.7Z",
  D: "M12 .5Q16 7 21.5 12 16 17 12 23.5 8 17 2.5 12 8 7 12 .5Z",
  C: "M12 1a5 5 0 0 0-3.9 8.2 5.1 5.1 0 1 0 2.8 7.4C10.6 19.7 9.6 21.7 8 23h8c-1.6-1.3-2.6-3.3-2.9-6.4a5.1 5.1 0 1 0 2.8-7.4A5 5 0 0 0 12 1Z",
};
const GOLD = "#ffc23d";
const SHORE = "M0 53q6.25-5 12.5 0T25 53t12.5 0T50 53v17h-50Z";
const SURF = "M0 60q6.25 5 12.5 0T25 60t12.5 0T50 60v10h-50Z";

// "currentColor" is the suit's.
const ROBE = solid("currentColor", "M-21 44Q-22 12 0 10T21 44Z");
const RUFF = solid("#fffaf0", "M-13 11q-2 8 5 6 2 6 8 2 6 4 8-2 7 2 5-6Z");
const court = (face: Part[], ...hat: Part[]) => [ROBE, RUFF, ...face, ...hat];
const COURTS: Record<string, Part[] | undefined> = {
  J: court(
    PEOPLE.fox,
    solid(GOLD, "M1-12Q2-22 11-22 10-14 1-12Z"),
    solid("currentColor", "M-9-7Q-8-16 1-15T9-7Q0-10-9-7Z"),
  ),
  Q: court(
    PEOPLE.cat,
    solid(GOLD, "M-7-8-8-15l5 3 3-6 3 6 5-3-1 7Z"),
    solid("currentColor", oval(0, -19, 2)),
  ),
  K: court(
    PEOPLE.lion,
    solid(GOLD, "M-9-8-11-20l6 5 5-7 5 7 6-5-2 12Z"),
    patch("currentColor", oval(0, -12, 2)),
  ),
  JOKER: court(
    PEOPLE.monkey,
    solid(
      "currentColor",
      "M-11-6Q-11-13-18-13-10-20-4-13-4-19 0-23 4-19 4-13 10-20 18-13 11-13 11-6 0-11-11-6Z",
    ),
    ...pair(solid(GOLD, oval(18, -12, 2.3))),
    solid(GOLD, oval(0, -23, 2.3)),
  ),
};

export function inkOf(card: string): string {
  if (card === "JOKER") return "#6b3fb5";
  const suit = suitOf(card);
  if (suit) return "HD".includes(suit) ? "#c0281c" : "#1b2330";
  return `hsl(${250 - Number(card) * 19} 75% 32%)`;
}

/** Every card has the sea at its foot, since a "cabo" is a cape. */
const Sea = () => (
  <g opacity=".12">
    <path d={SHORE} />
    <path d={SURF} />
  </g>
);

function Suited({ card, suit }: { card: string; suit: Suit }) {
  const index = t(cardIndex(card));
  const figure = COURTS[rankOf(card)];
  const wide = index.length > 1;
  return (
    <>
      <Sea />
      <g class="figure">
        <circle cx="25" cy="42" r={figure ? 16 : 13.5} fill={GOLD} opacity=".3" />
        {rankOf(card) === "A" && <circle class="rays" cx="25" cy="42" r="16.5" pathLength={32} />}
        {figure ? (
          <image href={picture(figure, 40, inkOf(card))} x="-4" y="13" width="58" height="58" />
        ) : (
          <path d={PIPS[suit]} transform="translate(14.8 31.5) scale(.85)" />
        )}
      </g>
      <text
        x={wide ? 2.5 : 4.5}
        y="24"
        font-size="25"
        letter-spacing="-2"
        textLength={wide ? 27 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {index}
      </text>
      <path d={PIPS[suit]} transform="translate(31.5 7) scale(.64)" />
    </>
  );
}

export function Art({ card }: { card: string }) {
  const suit = suitOf(card);
  if (suit) return <Suited card={card} suit={suit} />;
  const joker = COURTS[card];
  if (joker)
    return (
      <>
        <Sea />
        <image href={picture(joker, 40, inkOf(card))} x="-9" y="5" width="68" height="68" />
        <text x="5" y="14" font-size="11.5" textLength="40" lengthAdjust="spacingAndGlyphs">
          {t("card-joker-face")}
        </text>
      </>
    );
  // The sun sinks as the numbers rise.
  return (
    <>
      <rect width="50" height="70" opacity=".1" />
      <circle cx="25" cy={43 + Number(card)} r="9" fill={GOLD} />
      <path d={SHORE} />
      <path d={SURF} fill="#fff" opacity=".25" />
      <text x="25" y="30" font-size="30" text-anchor="middle" letter-spacing="-1">
        {t(cardIndex(card))}
      </text>
    </>
  );
}
