/** For unit tests: a `localStorage` whose items the test can see. */
import { vi } from "vitest";

class Items extends Map<string, string> {
  /** Keys that begin with this can't be written, as when storage is full. */
  refused?: string;

  override clear(): void {
    super.clear();
    this.refused = undefined;
  }
}

/** `before` is what is stored at first, each value as JSON. */
export function stubStorage(before: Record<string, unknown> = {}): Items {
  const items = new Items(Object.entries(before).map(([key, each]) => [key, JSON.stringify(each)]));
  const methods = {
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, value: string) {
      if (items.refused && key.startsWith(items.refused)) throw new Error("Storage is full");
      items.set(key, value);
    },
  };
  const listed = new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
  vi.stubGlobal("localStorage", listed);
  return items;
}
