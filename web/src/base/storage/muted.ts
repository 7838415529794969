/** The players whom this device has muted. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Count, listOf } from "./schemas";
import { Store } from "./store";

const PLAYERS_KEPT = 500;
const NAMES_KEPT = 50;

const Muted = v.object({
  table: v.string(),
  member: Count,
  /** A stranger's tag, which is the same at each table. */
  person: v.optional(v.string()),
  /** Every name seen for them there, since a record or a result has only names. */
  names: v.array(v.string()),
  /** The private table that these strangers moved to. It has no tags, but they keep their names. */
  movedTo: v.optional(v.string()),
});
export type Muted = v.InferOutput<typeof Muted>;

/** A member, under one of their names. */
export interface Sighting {
  id: number;
  name: string;
  person?: string | null;
}

const store = new Store(
  "muted",
  v.object({ players: listOf(Muted) }),
  { players: [] },
  "cabo-muted/1",
);

/** Rises whenever somebody is muted or unmuted. */
export const muteChanges = signal(0);

/** At one table, or at all. A component that calls this is drawn again when that changes. */
export function mutedAt(table?: string): Muted[] {
  void muteChanges.value;
  return store.read().players.filter((each) => each.table === (table ?? each.table));
}

export const findMuted = (table: string, id?: number | null) =>
  mutedAt(table).find(({ member }) => member === id);

const keep = (players: Muted[]) => store.set({ players: players.slice(-PLAYERS_KEPT) });

function note(table: string, { id, name, person }: Sighting): void {
  const known = findMuted(table, id);
  if (known?.names.includes(name)) return;
  const names = [...(known?.names ?? []), name].slice(-NAMES_KEPT);
  const others = mutedAt().filter((each) => each !== known);
  keep([...others, { table, member: id, person: person ?? undefined, ...known, names }]);
}

export function mute(table: string, member: Sighting): void {
  note(table, member);
  muteChanges.value++;
}

/** Keeps up with muted players who have a new name, or who turn up at another table. */
export function recogniseMuted(table: string, members: Sighting[]): void {
  const all = mutedAt();
  if (!all.length) return;
  for (const { id, name, person } of members) {
    const known = all.find(
      (each) =>
        (each.table === table && each.member === id) ||
        (person && each.person === person) ||
        (each.movedTo === table && each.names.includes(name)),
    );
    if (known || findMuted(table, id)) note(table, { id, name, person: known?.person });
  }
}

export function carryMutes(table: string, movedTo: string): void {
  keep(mutedAt().map((each) => (each.table === table ? { ...each, movedTo } : each)));
}

const identity = ({ person, table, member }: Muted) => person ?? `${table} ${member}`;

export const countMuted = () => new Set(mutedAt().map(identity)).size;

/** Unmutes one player wherever they were met, or else everyone. */
export function unmute(player?: Muted): void {
  keep(mutedAt().filter((each) => player && identity(each) !== identity(player)));
  muteChanges.value++;
}
