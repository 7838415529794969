/** What is shown in place of a muted player's name. */
import { findMuted, type Muted, mutedAt, type Sighting } from "../../base/storage";
import { t } from "../../base/words";
import type {
  LastRound,
  MemberView,
  Notice,
  Replay,
  SeatRequestView,
  TableView,
} from "../../protocol";

const LEAVERS_LISTED = 10;

export type Other = Sighting & Partial<Pick<MemberView, "animal" | "colour">>;

/** Those at the table who can speak, and then the latest to have left it of those met `before`. */
export function othersAfter(before: Other[], { members }: TableView): Other[] {
  const gone = before.filter(
    ({ id }, i) => !members.some((m) => m.id === id) && before.findIndex((m) => m.id === id) === i,
  );
  const speakers = members.filter(({ role }) => role === "person" || role === "program");
  return [...speakers, ...gone.slice(0, LEAVERS_LISTED)];
}

const label = ({ member }: Muted) => t("people-muted-name", { n: member + 1 });

/** For a name that comes without its member. With no `table`, a mute at any table counts. */
export function shownName(table: string | undefined, name: string): string {
  const muted = mutedAt(table).find(({ names }) => names.includes(name));
  return muted ? label(muted) : name;
}

export function shownMember<T extends { name?: string | null }>(
  table: string,
  id: number | null | undefined,
  named: T,
): T {
  const muted = findMuted(table, id);
  return muted ? { ...named, name: label(muted) } : named;
}

export function shownTable(table: TableView): TableView {
  const { code, ended_by } = table;
  if (!mutedAt(code).length) return table;
  const request = (each: SeatRequestView) => shownMember(code, each.member, each);
  return {
    ...table,
    members: table.members.map((each) => shownMember(code, each.id, each)),
    ended_by: ended_by && shownName(code, ended_by),
    seat_requests: table.seat_requests.map(request),
    join_requests: table.join_requests.map(request),
  };
}

export const shownResult = (table: string, last: LastRound): LastRound => ({
  ...last,
  names: last.names.map((name) => shownName(table, name)),
});

/** The coach takes its names from the record, so they go from there too. */
export function shownReplay(table: string | undefined, replay: Replay): Replay {
  const players = replay.players.map((name) => shownName(table, name));
  const same = players.every((name, seat) => name === replay.players[seat]);
  return same ? replay : { ...replay, players, record: { ...replay.record, players } };
}

/** Nothing at all, if it is a muted player's chat, reaction or change of name. */
export function shownNotice(table: string, notice: Notice): Notice | undefined {
  const { kind, member, by, rival } = notice;
  if (findMuted(table, member) && ["say", "react", "renamed"].includes(kind)) return undefined;
  return {
    ...shownMember(table, member, notice),
    by: by && shownName(table, by),
    rival: rival && shownName(table, rival),
  };
}

/** The names that a notice gives its member. */
export function sightingsIn({ kind, member: id, name, text }: Notice): Sighting[] {
  const names = kind === "renamed" ? [text, name] : [name];
  return names.flatMap((name) => (name && typeof id === "number" ? { id, name } : []));
}
