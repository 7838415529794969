/**
 * The options that the host has asked for, whether or not the server has answered.
 *
 * Each command carries the whole of them, so each must build on the one before. If it built on what
 * the server last confirmed, it would undo any change still on its way.
 */
import type { Options, TableView } from "../../protocol";
import type { Session } from "../../table/session";

export function optionsAsked(session: Session, table: TableView): Options {
  // Read afresh for each change: two can come before the page is drawn again.
  let { options } = session.now.peek()?.table ?? table;
  for (const command of session.connection.unanswered.value.values())
    if (command.type === "set_options") options = command.options as Options;
  return options;
}

export function changeOptions(session: Session, table: TableView, change: Partial<Options>): void {
  session.send({ type: "set_options", options: { ...optionsAsked(session, table), ...change } });
}
