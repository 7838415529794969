import type { ComponentChildren } from "preact";
import { around } from "./boxes";
import { Fitted } from "./Fitted";
import type { Layout } from "./layout";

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
