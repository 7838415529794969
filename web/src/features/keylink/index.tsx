/** Loads the private link's screens on demand. */
import { useState } from "preact/hooks";
import { Loading, lazy } from "../../base/ui";
import { onDemand, t } from "../../base/words";

const YourKey = lazy("YourKey", () => onDemand(import("./YourKey"), "key"));
export const UseKey = lazy("UseKey", () => onDemand(import("./UseKey"), "key"), Loading);

/** The private link to `address`. It starts folded, as others may see the screen. */
export function KeyDetails({ address, title }: { address: string; title?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title ?? t("menu-key")}</summary>
      {open && <YourKey address={address} />}
    </details>
  );
}
