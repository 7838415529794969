/** Where the focus goes when the screen changes under the player. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableState } from "../state/state";

const CHAT_FIELD = ".chat input";

export const isField = (element: EventTarget | null): element is HTMLInputElement =>
  element instanceof HTMLInputElement && element.type !== "checkbox" && !element.readOnly;

export const focusTable = () => document.querySelector<HTMLElement>(".game")?.focus();

export const focusLog = () => document.querySelector<HTMLElement>(".log ol")?.focus();

/** The panel that covers the table, if any. */
interface Cover {
  shown: boolean;
  close: () => void;
  openChat: () => void;
}

/**
 * A deal clears the way to the cards and puts the focus on the table, unless the player is typing.
 * Then the focus follows the chat to its new place: the lobby, the side column or a panel.
 */
export function useFocus({ table, pace }: TableState, cover: Cover): void {
  // Read while rendering, since the field may be gone by the time of the effect.
  const before = document.activeElement;
  const displaced = useRef<HTMLInputElement | null>(null);
  const dealt = useRef(false);
  useLayoutEffect(() => {
    dealt.current = table.stage === "ready";
  }, [table.stage === "ready" && pace.prompt]);

  useLayoutEffect(() => {
    if (isField(before) && !before.isConnected && before.matches(CHAT_FIELD))
      displaced.current = before;
    const old = displaced.current;
    if (old) {
      const field = document.querySelector<HTMLInputElement>(CHAT_FIELD);
      if (!field && old.value) return cover.openChat();
      field?.focus();
      field?.setSelectionRange(old.selectionStart, old.selectionEnd);
      displaced.current = null;
    }
    if (!dealt.current) return;
    const active = document.activeElement;
    const typing = isField(active) && (!!active.value || !cover.shown);
    if (cover.shown && !typing) return cover.close();
    dealt.current = false;
    if (!typing) focusTable();
  });
}
