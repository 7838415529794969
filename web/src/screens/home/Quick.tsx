/** The route /quick. It starts looking at once, unless it must first ask for a name. */
import { useLayoutEffect, useState } from "preact/hooks";
import { prefs } from "../../base/storage";
import { Alert, ErrorPage, LinkButton, Loading, Page, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { Seats, Waiting } from "../../features/quick/Waiting";
import { getSite } from "../../net/api";
import { NameForm } from "../common/NameForm";
import { dealFace } from "../common/OwnPicker";

export function QuickScreen() {
  const [naming, setNaming] = useState<{ problem?: string } | false>(!prefs.name.peek() && {});
  const site = useLoad(getSite);
  useLayoutEffect(dealFace, []);
  if (!site.value) return <Loading {...site} />;
  if (!site.value.public) return <ErrorPage message={t("quick-not-public")} />;
  if (!naming) return <Waiting rename={(problem) => setNaming({ problem })} />;
  return (
    <Page title={t("strangers-title")}>
      <Seats others={0} />
      <p>{t("quick-about")}</p>
      <Alert text={naming.problem} />
      <NameForm action={t("quick-find")} onName={async () => setNaming(false)} />
      {!prefs.taught.value && (
        <LinkButton look="quiet" path="/learn/classic" label={t("home-lesson-classic")} />
      )}
    </Page>
  );
}
