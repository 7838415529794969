import type { ComponentChildren } from "preact";
import { Fitted } from "./FitText";
import { around } from "./layout/boxes";
import type { Layout } from "./layout/layout";

/** The controls, beside the bottom hand, under it, or round its corner. */
export function Tray({ layout, children }: { layout: Layout; children: ComponentChildren }) {
  const [wing] = layout.buttons;
  if (!wing) return null;
  return (
    <Fitted class={`tray ${layout.tray}`} box={around(layout.buttons)}>
      {children}
    </Fitted>
  );
}
