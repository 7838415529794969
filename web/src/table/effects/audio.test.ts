import { afterEach, expect, test, vi } from "vitest";

vi.mock("../../base/storage/prefs", () => ({ prefs: { sound: { value: true } } }));
afterEach(() => vi.unstubAllGlobals());

test("on an iPhone, sound starts at a tap, is ambient, and comes back with the page", async () => {
  const listeners = new Map<string, (event: object) => void>();
  const addEventListener = listeners.set.bind(listeners);
  const audioSession = { type: "auto" };
  const contexts: { state: string }[] = [];
  vi.stubGlobal("addEventListener", addEventListener);
  vi.stubGlobal("document", { addEventListener, hidden: false });
  vi.stubGlobal("navigator", { audioSession });
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "suspended";
      constructor() {
        contexts.push(this);
      }
      async resume() {
        this.state = "running";
      }
    },
  );
  await import("./audio");
  expect(contexts).toEqual([]);

  listeners.get("click")?.({ isTrusted: true });
  expect(audioSession.type).toBe("ambient");
  expect(contexts).toEqual([{ state: "running" }]);

  for (const context of contexts) context.state = "interrupted";
  listeners.get("visibilitychange")?.({});
  expect(contexts).toEqual([{ state: "running" }]);
});
