import { useLayoutEffect, useRef } from "preact/hooks";
import { prefs } from "../storage";
import { words } from "../words";
import type { Button } from "./buttons";
import type { Player } from "./player";

export const ROWS = [0, 1, 2] as const;
export const rowSpot = (row: number) => `row ${row}`;

export function Controls({ player, buttons }: { player: Player; buttons: Button[] }) {
  const group = useRef<HTMLFieldSetElement>(null);
  // A button that goes takes the focus with it, which would send a screen reader to the top.
  const hadFocus = group.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) group.current?.focus();
  });
  const press = (button: Button) => {
    if (!player.settled(rowSpot(button.row))) return;
    player.settle(rowSpot(button.row));
    button.press();
  };
  return (
    <fieldset class="controls" ref={group} tabIndex={-1} aria-label={words.table.controls}>
      {ROWS.map((row) => (
        <div key={row}>
          {buttons
            .filter((button) => button.row === row)
            .map((button) => (
              <button
                key={button.label}
                type="button"
                class={`button ${button.look ?? ""}`}
                aria-disabled={!player.settled(rowSpot(row))}
                aria-keyshortcuts={prefs.keys.value ? button.key : undefined}
                aria-description={button.note}
                onClick={() => press(button)}
              >
                <span>
                  {button.label}
                  {button.note && <small aria-hidden="true">{button.note}</small>}
                </span>
                {prefs.keys.value && button.key && <kbd data-key={button.key.slice(0, 3)} />}
              </button>
            ))}
        </div>
      ))}
    </fieldset>
  );
}
