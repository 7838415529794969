/** Which cards a move, a hint or a lesson is about. */
import type { Action, Hint, Lesson, NamedCard } from "../../protocol";

export type NamedSpot = NamedCard["at"] | "deck";

export const includes = (spots: NamedSpot[], spot: NamedSpot) =>
  spots.some((each) => String(each) === String(spot));

/** What a player touches to make the move. */
export function spotsOf(move?: Action | null): NamedSpot[] {
  if (move?.do === "draw") return ["deck"];
  return move?.do === "take" || move?.do === "discard" ? ["pile"] : (move?.at ?? []);
}

export const hintSpots = ({ action, cards = [] }: Partial<Hint> = {}): NamedSpot[] => [
  ...spotsOf(action),
  ...cards.map(({ at }) => at),
];

/** The cards that a lesson's reason and its two moves name. */
export const namedIn = ({ cards, played, best }: Lesson): NamedSpot[] => [
  ...cards.map(({ at }) => at),
  ...[played, best].flatMap(({ move }) => (move?.do === "discard" ? "held" : spotsOf(move))),
];

/** A table's `light`, for these spots. */
export const lighting = (spots: NamedSpot[]) => (spot: NamedSpot) =>
  includes(spots, spot) ? ("pointed" as const) : undefined;
