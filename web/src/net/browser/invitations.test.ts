import { beforeEach, expect, test, vi } from "vitest";
import fixture from "../../../../tests/fixtures/invitation-1.json";
import { address } from "../../base/router";
import { invitationTo, keepPlace, keyAt, siteKey } from "../../base/storage";
import { stubStorage } from "../../base/storage/testing";
import { followInvitation, invitationLink, isDamaged, isRemote } from "./invitations";

vi.mock("../../base/router", async () => {
  const address = (await import("@preact/signals")).signal(new URL("https://cabo.example/"));
  const go = (path: string) => {
    address.value = new URL(path, address.value);
  };
  return { address, go, linkTo: (path: string) => `https://cabo.example/#${path}` };
});

const items = stubStorage();
const OTHER = "ab".repeat(32);

beforeEach(() => {
  items.clear();
  vi.stubGlobal("location", { origin: "https://cabo.example" });
});

function open(path: string): void {
  address.value = new URL(path, address.value);
  followInvitation();
}

test("a host's invitation of format 1 gives its link, without the private key", () => {
  items.set("cabo/1/table/BCDFGH/invitation", JSON.stringify(fixture));
  const query = `?host=Zo%C3%AB+%26+Co&secret=${fixture.secret}`;
  expect(invitationLink("BCDFGH")).toBe(`https://cabo.example/#/t/BCDFGH${query}`);
  open("/t/BCDFGH");
  expect(address.value.search).toBe(query);
  expect([isRemote("BCDFGH"), keyAt("BCDFGH")]).toEqual([false, siteKey()]);
  open("/t/BCDFGH/tv");
  expect(isRemote("BCDFGH")).toBe(true);
});

test.each(["", ".", "),", "%20", "&utm_source=chat"])("a link that ends in %j works", (tail) => {
  open(`/t/bcdfgh?host=Ann&secret=${OTHER.toUpperCase()}${tail}`);
  expect(invitationTo("BCDFGH").read()).toEqual({ host: "Ann", secret: OTHER });
  expect([isRemote("BCDFGH"), isDamaged("BCDFGH")]).toEqual([true, false]);
});

test.each(["?host=An", `?host=Ann&secret=${OTHER.slice(1)}`])("%s is damaged", (query) => {
  open(`/t/BCDFGH${query}`);
  expect([isRemote("BCDFGH"), isDamaged("BCDFGH")]).toEqual([false, true]);
});

test("a link with a seat's code and another key doesn't replace that table's host", () => {
  open(`/t/BCDFGH?host=Ann&secret=${fixture.secret}`);
  keepPlace("BCDFGH", { token: "mine" });
  open(`/t/BCDFGH?host=Ann&secret=${OTHER}`);
  expect(address.value.searchParams.get("secret")).toBe(fixture.secret);
  expect(invitationTo("BCDFGH").read()?.secret).toBe(fixture.secret);
});

test("no two hosts are sent the same player key", () => {
  open(`/t/BCDFGH?host=Ann&secret=${fixture.secret}`);
  open(`/t/JKMNPQ?host=Bo&secret=${OTHER}`);
  expect(new Set([keyAt("BCDFGH"), keyAt("JKMNPQ"), siteKey()]).size).toBe(3);
});
