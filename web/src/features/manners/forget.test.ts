import { beforeEach, expect, test, vi } from "vitest";
import { keepPlace, prefs, siteKey } from "../../base/storage";
import { stubStorage } from "../../base/storage/testing";
import { api } from "../../net/api";
import { contactLink } from "./contact";
import { forgetMe } from "./forget";

vi.mock("../../base/router", () => ({ go() {} }));
vi.mock("../../net/api");
vi.stubGlobal("location", { origin: "https://cabo.example" });
const items = stubStorage();

beforeEach(() => {
  items.clear();
  items.set("cabo/1/progress", "{}").set("cabo/1/tables", '"Ann’s table"');
  prefs.name.value = "Ann";
  keepPlace("BCDFGH", { token: "Ann’s token" });
});

test("a forgotten player has a new key, no name and no seats, and keeps their progress", async () => {
  const key = siteKey();
  await forgetMe();
  expect(api).toHaveBeenCalledWith("forget", { key });
  expect(siteKey()).not.toBe(key);
  expect([...items].join()).not.toMatch(/Ann|BCDFGH/);
  expect(items.has("cabo/1/progress")).toBe(true);
});

test("if the server doesn't answer, the key stays, so that they can ask again", async () => {
  const key = siteKey();
  vi.mocked(api).mockRejectedValueOnce(new Error("unreachable"));
  await expect(forgetMe()).rejects.toThrow("unreachable");
  expect([siteKey(), prefs.name.value]).toEqual([key, "Ann"]);
});

test.each([
  ["ann@cabo.example", "mailto:ann@cabo.example"],
  ["https://cabo.example/@ann", "https://cabo.example/@ann"],
  ["Ask Ann at the club", undefined],
  ["javascript:alert('@')", undefined],
])("the contact %s links to %s", (contact, link) => expect(contactLink(contact)).toBe(link));
