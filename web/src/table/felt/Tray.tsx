import type { ComponentChildren } from "preact";
import { FitText } from "./FitText";
import { around } from "./layout/boxes";
import type { Layout } from "./layout/layout";

/** The controls, beside the bottom hand, under it, or round its corner. */
export function Tray({ layout, children }: { layout: Layout; children: ComponentChildren }) {
  const [wing] = layout.buttons;
  if (!wing) return null;
  return (
    <FitText class={`tray ${layout.tray}`} box={around(layout.buttons)}>
      {children}
    </FitText>
  );
}
