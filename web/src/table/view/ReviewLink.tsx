/** Links from a table to the review of a round. */
import type { ComponentChildren } from "preact";
import { go, to } from "../../base/router";
import { againstBots, type TableState } from "../state/state";

/** Opens a review in a tab of its own, which can then find the table that is open behind it. */
export function ReviewLink(props: { id: string; class?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/security/noBlankTarget: the page is our own, and it needs its opener
    <a class={props.class} href={to(`/r/${props.id}`)} target="_blank" rel="opener">
      {props.children}
    </a>
  );
}

export function openReview(now: TableState): void {
  const path = `/r/${now.table.review}`;
  // Friends may deal again at any moment, so their table stays open behind.
  if (againstBots(now)) go(path);
  else open(to(path));
}
