/** Loads the screens of the ladder, the daily deal and the progress on demand. */

import { Loading, useLoad } from "../../base/ui";
import { onDemand } from "../../base/words";

export function LazySolo(props: { screen: "daily" | "ladder" | "progress"; which?: string }) {
  const { value, error } = useLoad(() => onDemand(import("./screens"), "solo"));
  if (!value) return <Loading error={error} />;
  const Screen = value.SCREENS[props.screen];
  return <Screen which={props.which} />;
}
