/** What else a puzzle's player knows: who has seen which card, and the moves so far. */
import { shapeOf } from "../../base/cards";
import { Icon } from "../../base/ui";
import { place, t } from "../../base/words";
import type { Position, Puzzle } from "../../protocol";
import { placed } from "../../table/felt/layout/boxes";
import type { Layout } from "../../table/felt/layout/layout";
import { eventMessage } from "../../table/state/log";
import { type Cast, portraitOf, whoIn } from "../review/cast";

interface Props {
  puzzle: Puzzle;
  cast: Cast;
}

/** Each card on the table, with the other players who have seen it. */
const sightings = ({ frame, players, seat: me }: Puzzle) =>
  frame.board.hands.flatMap((hand, seat) =>
    hand.map((there, slot) => ({
      at: [seat, slot] as Position,
      by: [...players.keys()].filter(
        (other) => there && other !== me && ((frame.known[seat]?.[slot] ?? 0) >> other) & 1,
      ),
    })),
  );

export function SeenMarks({ puzzle, cast, layout }: Props & { layout: Layout }) {
  return sightings(puzzle).map(({ at: [seat, slot], by }) => {
    const box = layout.seats[seat]?.slots[slot];
    if (!box || !by.length) return null;
    return (
      <span key={`${seat} ${slot}`} class="seen-by" style={placed(box)}>
        {by.map((other) => (
          <i key={other} style={{ "--seat": portraitOf(cast, other).colour }}>
            <Icon name="eye" />
          </i>
        ))}
      </span>
    );
  });
}

export function SoFar({ puzzle, cast }: Props) {
  const [who, shape, cards] = [whoIn(cast), shapeOf(puzzle.rules), sightings(puzzle)];
  const moves = puzzle.frame.events.flatMap((event) => eventMessage(event, who, shape) ?? []);
  return (
    <>
      <p class="soft">{t("puzzles-key")}</p>
      {puzzle.players.map((name, other) => {
        const seen = cards.filter(({ by }) => by.includes(other));
        const places = seen.map(({ at: [seat, slot] }) =>
          place(who(seat), slot, shape, seat === other),
        );
        return seen.length > 0 && <p key={other}>{t("puzzles-seen-by", { name, places })}</p>;
      })}
      <h3>{t("puzzles-latest-first")}</h3>
      <ol class="so-far" reversed>
        {moves.reverse().map((move, i) => (
          <li key={i}>{t(move)}</li>
        ))}
      </ol>
    </>
  );
}
