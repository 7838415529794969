/** Each table's log, in IndexedDB. What that refuses is held here, and offered to it again. */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Stored } from "../protocol";

interface Row extends Stored {
  code: string;
  at: number;
}

interface Schema extends DBSchema {
  entries: { key: [string, number]; value: Row; indexes: { marks: string } };
}

/** Whether a reload would lose something. */
export const unsaved = signal(false);

/** The log has moved on in another tab. */
export class Outrun extends Error {}

let pending: Row[] = [];
let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("cabo", 1, {
    upgrade: (db) =>
      db.createObjectStore("entries", { keyPath: ["code", "seq"] }).createIndex("marks", "mark"),
    // Safari drops the connection of a page that has been in the background.
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

async function write(rows: Row[]): Promise<void> {
  const writing = (await database()).transaction("entries", "readwrite");
  // A failed `add` ends the transaction, which then reports why.
  writing.done.catch(() => {});
  try {
    // `add` refuses a key that is taken, so two tabs can't both write one entry.
    for (const row of rows) await writing.store.add(row);
  } catch (error) {
    if (!writing.error && (error as Error).name !== "ConstraintError") writing.abort();
    throw error;
  }
  await writing.done;
}

/** All or none are stored, so a log never has a gap. Rejects only with `Outrun`. */
export async function append(code: string, entries: Stored[]): Promise<void> {
  if (!entries.length) return;
  const at = Math.floor(Date.now() / 1000);
  pending.push(...entries.map((entry) => ({ ...entry, code, at })));
  const rows = pending.filter((row) => row.code === code);
  const error: Error | undefined = await write(rows).catch((error) => error ?? new Error());
  const outrun = error?.name === "ConstraintError";
  if (!error || outrun) pending = pending.filter((row) => !rows.includes(row));
  unsaved.value = !!error && !outrun;
  if (outrun) throw new Outrun();
}

/** Storage that can't be read is as good as empty. */
const reading = <T>(read: (db: IDBPDatabase<Schema>) => Promise<T>) =>
  database()
    .then(read)
    .catch(() => undefined);

const range = (code: string, first = 0) => IDBKeyRange.bound([code, first], [code, Infinity]);

/** From `first` on. */
export async function read(code: string, first: number): Promise<Stored[]> {
  const stored = await reading((db) => db.getAll("entries", range(code, first)));
  return [...(stored ?? []), ...pending.filter((row) => row.code === code && row.seq >= first)];
}

/** The last checkpoint and all after it. Empty if there is no such table. */
export async function load(code: string): Promise<Stored[]> {
  const checkpoint =
    pending.findLast((row) => row.code === code && row.mark) ??
    (await reading(async (db) => {
      let cursor = await db.transaction("entries").store.openCursor(range(code), "prev");
      while (cursor && !cursor.value.mark) cursor = await cursor.continue();
      return cursor?.value;
    }));
  return checkpoint ? read(code, checkpoint.seq) : [];
}

export const find = async (mark: string): Promise<Row | undefined> =>
  pending.find((row) => row.mark === mark) ??
  reading((db) => db.getFromIndex("entries", "marks", mark));
