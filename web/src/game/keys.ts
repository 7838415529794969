import { useLayoutEffect } from "preact/hooks";
import { prefs } from "../storage";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest card in a direction; from elsewhere, to your own hand. */
function step([dx, dy]: [number, number]): void {
  const from = document.activeElement;
  if (!from?.matches(".spot")) {
    document.querySelector<HTMLElement>(".own .spot")?.focus();
    return;
  }
  const [x, y] = centre(from);
  const ahead = [...document.querySelectorAll<HTMLElement>("button.spot")].flatMap((spot) => {
    const [sx, sy] = centre(spot);
    const along = (sx - x) * dx + (sy - y) * dy;
    const aside = Math.abs((sx - x) * dy + (sy - y) * dx);
    return along > 4 ? [{ spot, cost: along + aside * 2 }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.spot.focus();
}

/** Arrow keys walk the table. `shortcuts` are keyed as in `aria-keyshortcuts`. */
export function useKeys(shortcuts: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      // An open dialog may have lost the focus, with a button that has gone.
      const elsewhere =
        document.querySelector("dialog[open]") ??
        (event.target as Element).closest("input, select, aside");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      const shortcut = shortcuts[event.key] ?? shortcuts[event.key.toUpperCase()];
      if (arrow) step(arrow);
      else if (shortcut && prefs.keys.value && !event.repeat) shortcut();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
