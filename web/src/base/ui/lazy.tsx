/** Placeholders for code that loads on demand. */
import { type FunctionComponent, h } from "preact";
import { t } from "../words";
import { Alert, ReloadButton } from "./controls";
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

/** The component called `name` in the module that `load` fetches. It loads when it is first drawn. */
export function lazy<Module, Name extends keyof Module>(
  name: Name,
  load: () => Promise<Module>,
  Placeholder: FunctionComponent<Loaded<unknown>> = LoadingPart,
) {
  return ((props: object) => {
    const { value, error } = useLoad(load);
    return value ? h(value[name] as FunctionComponent, props) : <Placeholder error={error} />;
  }) as Module[Name];
}
