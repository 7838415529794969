/** Loads the private link's screens on demand. */
import { useState } from "preact/hooks";
import { Loading, LoadingPart, useLoad } from "../../base/ui";
import { onDemand, t } from "../../base/words";

function LazyYourKey({ address }: { address: string }) {
  const { value, error } = useLoad(() => onDemand(import("./YourKey"), "key"));
  return value ? <value.YourKey address={address} /> : <LoadingPart error={error} />;
}

/** The private link to `address`. It starts folded, as others may see the screen. */
export function KeyDetails({ address, title }: { address: string; title?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title ?? t("menu-key")}</summary>
      {open && <LazyYourKey address={address} />}
    </details>
  );
}

export function LazyUseKey() {
  const { value, ...loading } = useLoad(() => onDemand(import("./UseKey"), "key"));
  return value ? <value.UseKey /> : <Loading {...loading} />;
}
