import { signal } from "@preact/signals";

/** A list whose entries are each removed after a time. */
export class ExpiringList<T> {
  readonly all = signal<{ id: number; value: T; at: number }[]>([]);
  private added = 0;

  constructor(private readonly ms: number) {}

  /** Adds an entry, and returns a function that removes it early. */
  add(value: T, ms = this.ms): () => void {
    const id = this.added++;
    this.all.value = [...this.all.peek(), { id, value, at: performance.now() }];
    setTimeout(() => this.remove(id), ms);
    return () => this.remove(id);
  }

  /** Cuts the lifetime of the current entries to `ms`, if that is shorter. */
  shorten(ms: number): void {
    for (const { id, at } of this.all.peek())
      setTimeout(() => this.remove(id), at + ms - performance.now());
  }

  private remove(id: number): void {
    this.all.value = this.all.peek().filter((each) => each.id !== id);
  }

  has(value: T): boolean {
    return this.all.value.some((each) => each.value === value);
  }

  get latest(): T | undefined {
    return this.all.value.at(-1)?.value;
  }

  clear(): void {
    this.all.value = [];
  }
}
