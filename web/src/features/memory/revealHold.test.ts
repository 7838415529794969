import { expect, test } from "vitest";
import type { Channel } from "../../net/backend/connection";
import type { ServerMessage } from "../../protocol";
import type { TableState } from "../../table/state/state";
import { namesCards, RevealHold } from "./revealHold";

const usual = { on: true, kind: "ordinary", rival: "bot", known: 0, hand: ["AS", null] };
const chat = { type: "update" } as ServerMessage;

function roundEnds(changes: Partial<typeof usual> = {}, type = "update") {
  const { on, kind, rival, known, hand } = { ...usual, ...changes };
  namesCards.value = on;
  const members = ["person", rival].map((role, id) => ({ id, role }));
  const table = { stage: "play", mode: { kind }, members, seats: [0, 1] };
  const now = { table, seat: 0, you: { member: 0, known: Array(known) } } as TableState;
  const end = { type, table: { review: "a", outcome: { hands: [hand] } } } as ServerMessage;
  const [hold, heard] = [new RevealHold(), [] as ServerMessage[]];
  const connect = (_: unknown, receive: (message: ServerMessage) => void) => {
    for (const message of [chat, end, chat]) receive(message);
    return {} as Channel;
  };
  hold.around(connect, () => now)(
    () => ({ token: "" }),
    (message) => heard.push(message),
  );
  return { hold, heard, end };
}

test.each(["update", "welcome"])("the end, in an %s, and all after it wait in order", (type) => {
  const { hold, heard, end } = roundEnds({}, type);
  expect([heard, hold.question.value?.hand]).toEqual([[chat], usual.hand]);
  hold.release();
  expect([heard, hold.question.value]).toEqual([[chat, end, chat], undefined]);
});

test.each([{ on: false }, { kind: "daily" }, { rival: "person" }, { known: 1 }, { hand: [null] }])(
  "nothing is held with %o",
  (changes) => expect(roundEnds(changes).heard).toHaveLength(3),
);
