/** Values in `localStorage`, checked against a schema as they are read. */
import * as v from "valibot";

const PREFIX = "cabo/1/";

/** Storage is full or blocked, or holds a format that only a newer Cabo can read. */
export type WriteFailure = "blocked" | "newer";

/** By key, the values that couldn't be stored. They last until the page closes. */
const unsaved = new Map<string, unknown>();

function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

const Json = v.pipe(v.string(), v.parseJson());
const Versioned = v.pipe(Json, v.object({ format: v.string() }));

export class Store<T> {
  private parsed?: { text: string | null; value: T };

  /**
   * `empty` stands for a missing or damaged value. A `format` is stored as a field of the value.
   * The schema reads the `earlier` formats too, and the next write replaces them.
   */
  constructor(
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly empty: T,
    private readonly format?: string,
    private readonly earlier: string[] = [],
  ) {}

  /** The value as it is stored now, so a change made in another tab is seen. */
  read(): T {
    if (this.isUnsaved) return unsaved.get(this.key) as T;
    const text = readText(this.key);
    if (!this.parsed || this.parsed.text !== text) {
      const { success, output } = v.safeParse(v.pipe(Json, this.schema), text);
      this.parsed = { text, value: success && !this.isNewer ? output : this.empty };
    }
    return this.parsed.value;
  }

  /** Stores a value, or removes it if it is `undefined`. On failure, nothing changes. */
  write(value: T): WriteFailure | undefined {
    const { key, format } = this;
    if (this.isNewer) return "newer";
    try {
      if (value === undefined) localStorage.removeItem(PREFIX + key);
      else
        localStorage.setItem(PREFIX + key, JSON.stringify(format ? { format, ...value } : value));
    } catch {
      return "blocked";
    }
    unsaved.delete(key);
    return undefined;
  }

  /** Like `write`, but on failure the value is kept in memory. */
  set(value: T): WriteFailure | undefined {
    const failure = this.write(value);
    if (failure) unsaved.set(this.key, value);
    return failure;
  }

  get isUnsaved(): boolean {
    return unsaved.has(this.key);
  }

  get isMissing(): boolean {
    return readText(this.key) === null;
  }

  get isNewer(): boolean {
    if (!this.format) return false;
    const { success, output } = v.safeParse(Versioned, readText(this.key));
    return success && ![this.format, ...this.earlier].includes(output.format);
  }
}

const probe = new Store("probe", v.optional(v.number()), undefined);
export const canStore = () => !probe.write(Date.now()) && !probe.write(undefined);

/** Removes these items, and all under them: "table" takes "table/CODE" too. */
export function removeItems(keys: string[]): void {
  const stored = canStore()
    ? Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
    : [];
  for (const key of [...stored.map((each) => each.slice(PREFIX.length)), ...unsaved.keys()])
    if (keys.includes(key.split("/")[0] ?? ""))
      new Store(key, v.unknown(), undefined).set(undefined);
}
