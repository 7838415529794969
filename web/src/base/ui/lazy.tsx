/** Placeholders for code that loads on demand. */

import type { ComponentChildren } from "preact";
import { t } from "../words";
import { Alert, Dialog, ReloadButton } from "./controls";
import { type Loaded, useLoad } from "./hooks";

/** Shown in place of a part of a screen that is loading, or that failed to load. */
export function LoadingPart({ error }: Loaded<unknown>) {
  if (!error) return <p class="soft">{t("common-loading")}</p>;
  // A browser may never ask again for a script that has failed, and an upgrade renames them all.
  return (
    <>
      <Alert text={error} />
      <ReloadButton />
    </>
  );
}

interface LazyDialogProps<Module> {
  title: string;
  load: () => Promise<Module>;
  onClose: () => void;
  children: (module: Module) => ComponentChildren;
}

/** A dialog that opens at once, and shows its content once its code has loaded. */
export function LazyDialog<Module>({ title, load, onClose, children }: LazyDialogProps<Module>) {
  const { value, error } = useLoad(load);
  return (
    <Dialog title={title} onClose={onClose}>
      {value ? children(value) : <LoadingPart error={error} />}
    </Dialog>
  );
}
