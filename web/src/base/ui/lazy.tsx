/** Placeholders for code that loads on demand. */

import type { ComponentChildren } from "preact";
import { t } from "../words";
import { Alert, Dialog } from "./controls";
import type { Loaded } from "./hooks";
import { useLoad } from "./hooks";

/** Stands in for a part of a screen that has yet to come. */
export function LoadingPart({ error }: Loaded<unknown>) {
  if (!error) return <p class="soft">{t("common-loading")}</p>;
  // A browser may never ask again for a script that has failed, and an upgrade renames them all.
  return (
    <>
      <Alert text={error} />
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("common-retry")}
      </button>
    </>
  );
}

interface LazyDialogProps<Module> {
  title: string;
  load: () => Promise<Module>;
  onClose: () => void;
  children: (module: Module) => ComponentChildren;
}

/** A dialog that opens at once, and fills when its code has come. */
export function LazyDialog<Module>({ title, load, onClose, children }: LazyDialogProps<Module>) {
  const { value, error } = useLoad(load);
  return (
    <Dialog title={title} onClose={onClose}>
      {value ? children(value) : <LoadingPart error={error} />}
    </Dialog>
  );
}
