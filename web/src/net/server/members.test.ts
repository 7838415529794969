import { expect, test } from "vitest";
import type { ServerMessage } from "../../protocol";
import { wholeTables } from "./members";

test("changes to the members are laid over the last whole table", () => {
  const whole = wholeTables();
  const hear = (message: object) => whole(message as ServerMessage);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name, id) => ({ id, name }));
  const anna = { id: 0, name: "Anna" };
  hear({ type: "welcome", table: { code: "BCDFGH", members: [ann, bo] } });
  expect(hear({ type: "update", seq: 2 })).toEqual({ type: "update", seq: 2 });
  expect(hear({ type: "update", members: [anna, cy] })).toMatchObject({
    table: { code: "BCDFGH", members: [anna, bo, cy] },
  });
  expect(hear({ type: "update", gone: [1] })).toMatchObject({ table: { members: [anna, cy] } });
  hear({ type: "update", table: { members: [cy] } });
  expect(hear({ type: "update", members: [bo] })).toMatchObject({ table: { members: [cy, bo] } });
});
