import { expect, test } from "vitest";
import { mute } from "../../base/storage";
import { stubStorage } from "../../base/storage/testing";
import type { Standings } from "../../protocol";
import { withoutMutedNames } from "./wording";

test("the standings hide a muted player, even under a name that this device never saw", () => {
  stubStorage();
  mute("BCDFGH", { id: 4, name: "Rude" });
  const players = [
    { id: 4, member: 0, name: "Ann" },
    { id: 0, member: 4, name: "Ruder" },
  ];
  const shown = withoutMutedNames("BCDFGH", { players, evening: { players } } as Standings);
  for (const list of [shown.players, shown.evening?.players])
    expect(list?.map(({ name }) => name)).toEqual(["Ann", "Muted 5"]);
});
