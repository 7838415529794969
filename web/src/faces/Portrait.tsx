import { useMemo } from "preact/hooks";
import { ANIMALS } from "./animals";
import { Drawing } from "./drawing";
import "./portrait.css";

/** An animal, or failing that an initial. It fills its parent, which gives it its colour. */
export function Portrait({ animal, name = "" }: { animal?: string | null; name?: string }) {
  return useMemo(() => {
    const parts = ANIMALS[animal ?? ""];
    if (!parts) return <span class="initial" data-initial={[...name][0]} />;
    return (
      <svg class="animal" viewBox="-20 -20 40 40" data-animal={animal} aria-hidden="true">
        <Drawing parts={parts} />
      </svg>
    );
  }, [animal, name]);
}
