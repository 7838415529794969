/** "Your games", which loads only if there are any. */
import { to } from "../../base/router";
import { LoadingPart, useLoad } from "../../base/ui";
import { onDemand, t } from "../../base/words";
import { pastRounds } from "./rounds";

export function LazyGames() {
  const { value, error } = useLoad(async () =>
    pastRounds().length ? onDemand(import("./Games"), "review") : undefined,
  );
  if (error) return <LoadingPart error={error} />;
  const open = (
    <a class="open-record" href={to("/review")}>
      {t("common-open-record")}
    </a>
  );
  return value ? <value.Games open={open} /> : open;
}
