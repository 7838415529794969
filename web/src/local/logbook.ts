/** Each table's log, in IndexedDB. What that refuses is held here, and offered to it again. */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Stored } from "../protocol";
import { keep } from "../storage";
import { t } from "../words";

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

const held = (code: string) => pending.filter((row) => row.code === code);

function letGo(code: string): void {
  pending = pending.filter((row) => row.code !== code);
}

/** All of a table's rows or none are stored, so a log never has a gap. */
async function save(code: string): Promise<"saved" | "outrun" | "refused"> {
  const outcome = await write(held(code)).then(
    () => "saved" as const,
    (error) => (error?.name === "ConstraintError" ? "outrun" : "refused"),
  );
  if (outcome !== "refused") letGo(code);
  return outcome;
}

let appending: Promise<unknown> = Promise.resolve();

/** Rejects only with `Outrun`. */
export async function append(code: string, entries: Stored[]): Promise<void> {
  if (!entries.length) return;
  const appended = appending.then(async () => {
    const at = Math.floor(Date.now() / 1000);
    pending.push(...entries.map((entry) => ({ ...entry, code, at })));
    const outcome = await save(code);
    if (outcome === "saved")
      for (const other of new Set(pending.map((row) => row.code))) await save(other);
    // The seat's token is in local storage, and the log is no use without it.
    unsaved.value = pending.length > 0 || !(keep("probe", at) && keep("probe", undefined));
    return outcome;
  });
  appending = appended;
  if ((await appended) === "outrun") throw new Outrun();
}

/** A failure must not pass for an empty log, or the table's seat would be forgotten. */
async function reading<T>(read: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    return await read(await database());
  } catch {
    opened = undefined;
    throw new Error(t("local-failed"));
  }
}

const range = (code: string, first = 0) => IDBKeyRange.bound([code, first], [code, Infinity]);

/** From `first` on. */
export async function read(code: string, first: number): Promise<Stored[]> {
  const later = held(code).filter(({ seq }) => seq >= first);
  if (later[0]?.seq === first) return later;
  const stored = await reading((db) => db.getAll("entries", range(code, first)));
  return [...stored.filter(({ seq }) => seq < (later[0]?.seq ?? Infinity)), ...later];
}

/** The checkpoints that hold the start of a long match's score sheet. */
async function earlier(code: string, checkpoint: Stored): Promise<Stored[]> {
  const seqs: number[] = JSON.parse(checkpoint.body).game?.earlier ?? [];
  const row = (seq: number) =>
    held(code).find((each) => each.seq === seq) ?? reading((db) => db.get("entries", [code, seq]));
  return (await Promise.all(seqs.map(row))).filter((each) => each !== undefined);
}

/** The last checkpoint, those that it needs, and all after it. Empty if there is no such table. */
export async function load(code: string): Promise<Stored[]> {
  const [first] = held(code);
  // Another tab may have saved other moves in the place of those held here.
  if (first && (await reading((db) => db.count("entries", [code, first.seq])).catch(() => 0)))
    letGo(code);
  const checkpoint =
    held(code).findLast((row) => row.mark) ??
    (await reading(async (db) => {
      let cursor = await db.transaction("entries").store.openCursor(range(code), "prev");
      while (cursor && !cursor.value.mark) cursor = await cursor.continue();
      return cursor?.value;
    }));
  if (!checkpoint) return [];
  // What is wrong with a garbled log is for the table to say.
  const needed = await earlier(code, checkpoint).catch((error) => {
    if (error instanceof SyntaxError) return [];
    throw error;
  });
  return [...needed, ...(await read(code, checkpoint.seq))];
}

export const find = async (mark: string): Promise<Row | undefined> =>
  pending.find((row) => row.mark === mark) ??
  reading((db) => db.getFromIndex("entries", "marks", mark));
