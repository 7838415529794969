/** The addresses that make a new table. */
import { backend } from "#backend";
import { address } from "../../base/router";
import { prefs } from "../../base/storage";
import { Loading, Page, useLoad } from "../../base/ui";
import { onDemand, t } from "../../base/words";
import { setAside } from "../../features/rules/house";
import { settingsOf } from "../../features/rules/settings";
import { getSite } from "../../net/api";
import { openTable, soloTable } from "../../net/newTable";
import type { Level } from "../../protocol";
import { NameForm } from "../common/NameForm";
import { botsIn, checked, rulesIn } from "./parameters";

export function Play({ query }: { query: URLSearchParams }) {
  const loaded = useLoad(async () => {
    const from = address.peek();
    const site = await getSite();
    const bots = botsIn(query, site);
    const set = await rulesIn(query, site);
    await openTable({ ...soloTable(), rules: set && settingsOf(set), bots, start: true }, { from });
  });
  return <Loading {...loaded} />;
}

export function Learn({ name }: { name: string }) {
  const loaded = useLoad(() => openTable({ name: soloTable().name, tutorial: name.toLowerCase() }));
  return <Loading {...loaded} />;
}

export function Create({ query }: { query: URLSearchParams }) {
  const loaded = useLoad(async () => {
    const site = await getSite();
    const linked = await rulesIn(query, site);
    // Remembered rules that the server no longer accepts mustn't stand in the way of a table.
    const shown = linked && (await onDemand(import("../../features/rules/Changes"), "rules"));
    return {
      site,
      linked,
      shown,
      set: linked ?? (await checked(prefs.rules.value, () => undefined)),
    };
  });
  if (!loaded.value) return <Loading {...loaded} />;
  const { site, linked, shown, set } = loaded.value;
  // With nobody to invite, the table starts with the bots and the speed that were chosen at home.
  const alone = !backend.has.guests;
  const bots = alone ? Array<Level>(prefs.bots.value).fill(prefs.level.value) : [];
  const create = (name: string) => {
    if (linked) {
      setAside(site);
      prefs.rules.value = settingsOf(linked);
    }
    return openTable({
      ...(alone && soloTable()),
      name,
      rules: set && settingsOf(set),
      bots,
    });
  };
  return (
    <Page title={t(alone ? "local-set-up" : "home-create-table")}>
      {linked && shown && <shown.Linked set={linked} />}
      <NameForm action={t("home-create")} onName={create} />
    </Page>
  );
}
