/** Puts quick play's part of the results on the table. It is fetched only among strangers. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onDemand } from "../../base/words";
import type { TableView } from "../../protocol";
import type { Slots } from "../../table/input/slots";

const results = signal<typeof import("./results")>();

export function useQuickResults({ mode }: TableView): void {
  useEffect(() => {
    if (!mode.strangers) return;
    onDemand(import("./results"), "quick").then((loaded) => {
      results.value = loaded;
    }, console.warn);
  }, []);
}

const at = ({ mode }: TableView) => (mode.strangers ? results.value : undefined);

export const withQuickResults = <S extends Slots>(usual: S): S => ({
  ...usual,
  resultPanel: (now, fresh) => (at(now.table) ?? usual).resultPanel?.(now, fresh),
  resultButtons: (input, open) => (at(input.now.table) ?? usual).resultButtons?.(input, open),
});
