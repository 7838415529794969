import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { api } from "../../net/api";
import { ApiError } from "../../net/backend/errors";
import { Searcher } from "./search";

vi.mock("../../net/api", () => ({ api: vi.fn() }));

const ticket = { code: "BCDFGH", token: "key" };
const page = new EventTarget();
const ask = vi.mocked(api);
const searcher = () => new Searcher(() => ({ key: "key", name: "Ann" }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("removeEventListener", page.removeEventListener.bind(page));
  ask.mockReset().mockResolvedValue({ ticket: null });
});
afterEach(() => void vi.useRealTimers());

test("a search goes on past a full server and a node that never answers", async () => {
  ask
    .mockRejectedValueOnce(new ApiError("Full.", 503))
    .mockReturnValueOnce(new Promise(() => {}))
    .mockResolvedValueOnce({ ticket });
  const found = searcher().run();
  await vi.runAllTimersAsync();
  expect(await found).toBe(ticket);
});

test("a ban ends the search, and is shown", async () => {
  ask.mockRejectedValue(new ApiError("Banned.", 403));
  const search = searcher();
  expect(await search.run()).toBeUndefined();
  expect(search.problem.value?.status).toBe(403);
});

test("a search that is stopped too late still gives its table", async () => {
  const search = searcher();
  const found = search.run();
  await vi.advanceTimersByTimeAsync(1500);
  ask.mockResolvedValue({ ticket });
  search.stop();
  expect(await found).toBe(ticket);
  expect(ask).toHaveBeenLastCalledWith("quick/stop", { key: "key" });
});

test("a page that closes leaves the queue", () => {
  const sendBeacon = vi.fn();
  vi.stubGlobal("navigator", { sendBeacon });
  searcher().run();
  page.dispatchEvent(new Event("pagehide"));
  expect(sendBeacon.mock.calls).toEqual([["/api/quick/stop", '{"key":"key"}']]);
});
