/** Who plays in a round that is looked back on, and by which rules. */
import { colourOf } from "../../base/faces";
import { t, type Who, YOU } from "../../base/words";
import type { Remark, Rules, SeatPortrait } from "../../protocol";

export interface Cast {
  rules: Rules;
  players: string[];
  /** The seat that is called "you", if any. */
  me: number | null;
  /** By seat. A record that came as a file has none. */
  portraits?: SeatPortrait[];
}

export const whoIn =
  ({ players, me }: Cast) =>
  (seat: number): Who =>
    seat === me ? YOU : (players[seat] ?? "");

/** With no portraits to go by, a bot still has its own, since it is named for its animal. */
export const portraitOf = ({ players, portraits }: Cast, seat: number) => ({
  name: players[seat] ?? "",
  animal: portraits?.[seat]?.animal ?? players[seat]?.toLowerCase(),
  colour: colourOf(portraits?.[seat], seat),
});

/** The seats that aren't known to be bots', or all if every one is. */
export function peopleIn({ players, portraits }: Pick<Cast, "players" | "portraits">): number[] {
  const people = [...players.keys()].filter((seat) => !portraits?.[seat]?.bot);
  return people.length ? people : [...players.keys()];
}

/** A sentence about `seat`, in which the reader is "you" wherever they come into it. */
export const worded = ({ about, to, to_rivals }: Remark, seat: number, me: number | null) =>
  t(seat === me ? to : (to_rivals[me ?? -1] ?? about));
