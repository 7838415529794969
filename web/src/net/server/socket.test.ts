import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SocketConnection } from "./socket";

let sockets: FakeSocket[] = [];

class FakeSocket extends EventTarget {
  readyState = 0;
  readonly send = vi.fn();

  constructor() {
    super();
    sockets.push(this);
  }

  open(): void {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
  }

  close(): void {
    this.readyState = 3;
  }
}

let link: SocketConnection;
let page: EventTarget;

beforeEach(() => {
  [sockets, page] = [[], new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://cabo.test" });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  link = new SocketConnection("BCDFGH");
  link.connect(
    () => ({ token: "secret" }),
    () => {},
  );
});

afterEach(() => {
  link.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a handshake that takes 15 s succeeds, and is no failure meanwhile", async () => {
  await vi.advanceTimersByTimeAsync(15_000);
  expect([sockets.length, link.failed.value]).toEqual([1, false]);
  sockets[0]?.open();
  expect(sockets[0]?.send).toHaveBeenCalledWith(expect.stringContaining("hello"));
});

test.each(["opens", "welcomes"])("a socket that never %s is given up", async (step) => {
  await vi.advanceTimersByTimeAsync(10);
  if (step === "welcomes") sockets[0]?.open();
  await vi.advanceTimersByTimeAsync(25_000);
  expect([sockets.length, link.failed.value]).toEqual([2, true]);
});

test("a new network starts the handshake afresh", async () => {
  await vi.advanceTimersByTimeAsync(1_000);
  page.dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(1_000);
  expect(sockets.map(({ readyState }) => readyState)).toEqual([3, 0]);
});
