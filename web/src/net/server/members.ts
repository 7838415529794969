/** The server sends only the members who have changed, when the rest of the table hasn't. */
import type { ServerMessage, TableView } from "../../protocol";

/** Gives a function that puts the whole table back into each of one socket's messages. */
export function wholeTables(): (message: ServerMessage) => ServerMessage {
  let table: TableView | undefined;
  return (message) => {
    if (message.type !== "welcome" && message.type !== "update") return message;
    table = message.table ?? table;
    if (message.type === "welcome" || !table || !(message.members || message.gone)) return message;
    const members = new Map(table.members.map((member) => [member.id, member]));
    for (const id of message.gone ?? []) members.delete(id);
    for (const member of message.members ?? []) members.set(member.id, member);
    table = { ...table, members: [...members.values()] };
    return { ...message, table };
  };
}
