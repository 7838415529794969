/** The lobby's rules: the host picks and changes them, and everyone else reads them. */
import { useState } from "preact/hooks";
import { backend } from "#backend";
import { linkTo } from "../../base/router";
import { Alert, Button, CopyField, Dialog, lazy, useLoad } from "../../base/ui";
import { onDemand, t } from "../../base/words";
import { RuleHelpers } from "../../features/rules";
import { Changes } from "../../features/rules/Changes";
import { draftOf } from "../../features/rules/draft";
import { type Form, offeredAs, rulesOf, same } from "../../features/rules/editing";
import { type RulesEditor, rulesEditor } from "../../features/rules/editor";
import { rulesSetAside } from "../../features/rules/house";
import { saved } from "../../features/rules/saved";
import { isChanged, pathFor, ruleSetName, settingsOf } from "../../features/rules/settings";
import { getSite } from "../../net/api";
import type { Rules } from "../../protocol";
import { hosting } from "../../table/state/state";
import { useTableInfo } from "./Invite";
import { type LobbyProps, problemAt } from "./lobbyProps";
import { TableOptions } from "./TableOptions";

const Customise = lazy("Customise", () =>
  onDemand(import("../../features/rules/Customise"), "choosing"),
);

// A guest has it at the top of the lobby.
export { Changes };

/** A preset's own summary may no longer be true of the house rules that are based on it. */
function Summary({ form, rules }: { form: Form; rules: Rules }) {
  const set = offeredAs(form, rules);
  return (
    <p class="soft" role="status">
      {set ? t(set.summary_message) : t("rules-based-on", { name: ruleSetName(rules.base) })}
    </p>
  );
}

function Named({ form, rules }: { form: Form; rules: Rules }) {
  return (
    <div class="presets">
      <b>{ruleSetName(offeredAs(form, rules)?.name ?? rules.base)}</b>
      <Summary form={form} rules={rules} />
    </div>
  );
}

function Presets({ editor: { form, rules, replace } }: { editor: RulesEditor }) {
  const own = saved.value.map((set) => ({ name: set.name, rules: rulesOf(form, set.rules) }));
  const named = own.some((set) => same(rules, set.rules));
  const chosen = offeredAs(form, rules)?.name ?? (named ? undefined : rules.base);
  const aside = rulesSetAside(form);
  const pick = (label: string, picked: Rules, pressed: boolean, title?: string) => (
    <button type="button" aria-pressed={pressed} title={title} onClick={() => replace(picked)}>
      {label}
    </button>
  );
  return (
    <div class="presets">
      <div class="picks">
        {own.map((set) => set.rules && pick(set.name, set.rules, same(rules, set.rules)))}
        {form.rule_sets.map(({ name, rules, summary_message }) =>
          pick(ruleSetName(name), rules, name === chosen, t(summary_message)),
        )}
      </div>
      <Summary form={form} rules={rules} />
      <div aria-live="polite">
        {aside && !same(aside, rules) && (
          <Button
            label={t("rules-bring-back", { name: ruleSetName(aside.base) })}
            onClick={() => replace(aside)}
          />
        )}
      </div>
    </div>
  );
}

export function RuleChoice({ session, now, tv, readRules }: LobbyProps) {
  const { table } = now;
  const isHost = hosting(now);
  const { value: site, error } = useLoad(getSite);
  const editor = isHost && site ? rulesEditor(session, site) : undefined;
  const info = useTableInfo(session.code);
  const [customising, setCustomising] = useState(false);
  const settings = settingsOf(table);

  return (
    <>
      <Alert text={error} />
      {editor ? <Presets editor={editor} /> : site && <Named form={site} rules={table.rules} />}
      {editor && (
        <RuleHelpers
          chosen={settings}
          settled={editor.settled}
          onChoose={(set) => editor.replace(set.rules)}
        />
      )}
      {(isHost || tv) && <Changes set={table} />}
      {!tv && (
        <div class="row even">
          <Button label={t("rules-read")} onClick={readRules} />
          {editor && <Button label={t("rules-customise")} onClick={() => setCustomising(true)} />}
        </div>
      )}
      {!tv && (info || !backend.has.guests) && isChanged(table) && (
        // Until the server has every change, the link lacks some.
        <div class="stack named" inert={editor?.pending}>
          <small>{t("rules-share")}</small>
          <CopyField label={t("rules-share")} text={linkTo(pathFor(settings), info?.link)} />
        </div>
      )}
      {!tv && <TableOptions session={session} now={now} />}
      {customising && editor && (
        <Dialog title={t("rules-customise")} onClose={() => setCustomising(false)}>
          <Customise
            editor={editor}
            problem={problemAt(session, now)}
            onDropped={(text) => {
              draftOf(session).refusal.value = { text };
            }}
          />
        </Dialog>
      )}
    </>
  );
}
