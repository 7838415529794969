/** Links from a table to the review of a round. */
import type { ComponentChildren } from "preact";
import { backend } from "#backend";
import { go, to } from "../../base/router";
import { againstBots, type TableState } from "../state/state";

/** Opens a review in a tab of its own, which can then find the table that is open behind it. */
export function ReviewLink(props: { id: string; class?: string; children: ComponentChildren }) {
  const target = backend.needsThisTab() ? undefined : "_blank";
  return (
    <a class={props.class} href={to(`/r/${props.id}`)} target={target} rel="opener">
      {props.children}
    </a>
  );
}

/** `sharers` is how many other players use this device. */
export function openReview(now: TableState, sharers = 0): void {
  const { review, members, seats } = now.table;
  const path = `/r/${review}`;
  const people = members.filter(({ id, role }) => role !== "bot" && seats.includes(id));
  const allHere = sharers ? people.length <= sharers + 1 : againstBots(now);
  // Friends may deal again at any moment, so their table stays open behind.
  if (!allHere && !backend.needsThisTab()) return void open(to(path));
  go(path);
  // A screen with no seat of its own has no other note of the way back.
  history.replaceState({ table: now.table.code }, "");
}
