/** How things stand at a table, and who is who there. */
import { colourOf } from "../../base/faces/colours";
import { type Who, YOU } from "../../base/words";
import type { Board, Pace, TableView, You } from "../../protocol";

export interface TableState {
  seq: number;
  table: TableView;
  board: Board | null;
  pace: Pace;
  you: You;
  seat: number | null;
  /** When it arrived, which the times in `pace` count from. */
  at: number;
}

export const memberIn = (table: TableView, seat: number) =>
  table.members.find(({ id }) => id === table.seats[seat]);
export const namesAt = (table: TableView) =>
  table.seats.map((_, seat) => memberIn(table, seat)?.name ?? "");
export const colourAt = (table: TableView, seat: number) => colourOf(memberIn(table, seat), seat);
export const myself = ({ table, you }: TableState) =>
  table.members.find(({ id }) => id === you.member);
export const hosting = ({ table, you }: TableState) => table.host === you.member;
export const awaited = ({ pace, you }: TableState) => pace.awaited.includes(you.member);
export const callsAfter = ({ rules }: TableView) => rules.call_when === "after";
export const againstBots = ({ table, you }: TableState) =>
  table.members.every(
    ({ id, role }) => role === "bot" || id === you.member || !table.seats.includes(id),
  );
/** Whether the discard has become another player's to go on snapping. */
export const lockedOutOfSnap = ({ board, seat }: TableState) => (board?.chain ?? seat) !== seat;

/** Names the player in a seat, or gives YOU for the reader. */
export type WhoSits = (seat: number) => Who;

export const whoSits =
  (now: TableState): WhoSits =>
  (seat) =>
    seat === now.seat ? YOU : (memberIn(now.table, seat)?.name ?? "");

/** Whether this player is the host, and has a power that a mere minder may lack. */
export const may = (now: TableState, power: TableState["table"]["host_may"][number]) =>
  hosting(now) && now.table.host_may.includes(power);
