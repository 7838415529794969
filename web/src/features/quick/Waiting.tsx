/** The wait for a game with whoever else is looking. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { Avatar, COLOURS } from "../../base/faces";
import { address, go } from "../../base/router";
import { keepPlace, ownAppearance, preference, prefs, setter, siteKey } from "../../base/storage";
import {
  Alert,
  Button,
  ErrorPage,
  Icon,
  LinkButton,
  Page,
  Segmented,
  useLoad,
  useSettled,
  useWakeLock,
} from "../../base/ui";
import { figure, t } from "../../base/words";
import { api } from "../../net/api";
import { BOTS_OFFERED_AFTER_S, QUICK_SEATS, type QuickRating } from "../../protocol";
import { ruleSetName } from "../rules/settings";
import { passes, Searcher } from "./search";
import "./quick.css";

const RULES = ["classic", "piggyback"] as const;
const rules = preference("quick-rules", v.picklist(RULES), "classic");

const seek = () => ({
  key: siteKey(),
  name: prefs.name.value,
  rules: rules.value,
  ...ownAppearance(),
});

const clock = (s: number) => `${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`;

/** The player, and a seat filled for each other person who is really looking. */
export function Seats({ others }: { others: number }) {
  const { animal, colour } = ownAppearance();
  return (
    <div class="quick-seats" aria-hidden="true">
      <Avatar animal={animal} name={prefs.name.value} colour={COLOURS[colour ?? "sky"]} />
      {Array.from({ length: QUICK_SEATS - 1 }, (_, i) => (
        <i key={i} class={i < others ? "taken" : undefined} style={{ "--i": i }}>
          {i < others && <Icon name="check" />}
        </i>
      ))}
    </div>
  );
}

export function Waiting({ rename }: { rename: (problem?: string) => void }) {
  const searcher = useMemo(() => new Searcher(seek), []);
  const own = useLoad(() => api<QuickRating>("quick/rating", { key: siteKey() })).value;
  // "Stop looking" takes the place of "Find a game", so a double tap would press both.
  const settled = useSettled();
  const wait = useRef<HTMLDivElement>(null);
  useEffect(() => wait.current?.focus(), []);
  useWakeLock();
  useEffect(() => {
    const from = address.peek();
    searcher.run().then((ticket) => {
      if (!ticket) return;
      keepPlace(ticket.code, { token: ticket.token });
      // Even somebody who has just given up is taken there, since staying away would be a loss.
      go(`/t/${ticket.code}`, { replace: address.peek() === from });
    });
    return () => searcher.stop();
  }, []);
  const problem = searcher.problem.value;
  useEffect(() => void (problem?.code === "bad_input" && rename(problem.message)), [problem]);
  if (problem && !passes(problem)) return <ErrorPage message={problem.message} />;

  const search = problem ? undefined : searcher.latest.value;
  const { others = 0, elsewhere = 0, waited_s = 0, bots_offered } = search ?? {};
  const otherRules = ruleSetName(RULES.find((each) => each !== rules.value) ?? "");
  return (
    <Page title={t("strangers-title")}>
      <Seats others={others} />
      <div class="quick-wait focused" ref={wait} tabIndex={-1}>
        {!problem && <b role="timer">{clock(waited_s)}</b>}
        <Alert text={problem?.message} />
        <div role="status">
          <p>{search ? t("quick-others", { n: others }) : t("quick-asking")}</p>
          {!others && elsewhere > 0 && (
            <p class="soft">{t("quick-elsewhere", { n: elsewhere, rules: otherRules })}</p>
          )}
          {bots_offered && <p class="spoken">{t("quick-bots-offered")}</p>}
        </div>
      </div>
      <div class="stack" style={{ pointerEvents: settled ? "auto" : "none" }}>
        <Segmented
          bare
          label={t("quick-rules")}
          choices={RULES}
          name={ruleSetName}
          value={rules.value}
          onChange={setter(rules)}
        />
        <small class="quick-rules">{t(`rules-summary-${rules.value}`)}</small>
        <Button
          icon="bot"
          look={bots_offered && "primary"}
          label={bots_offered ? t("quick-bots") : t("quick-bots-soon", { s: BOTS_OFFERED_AFTER_S })}
          disabled={!bots_offered || searcher.wantsBots.value}
          onClick={() => searcher.takeBots()}
        />
        <LinkButton path="/" label={t("quick-stop")} />
        <p class="quick-own soft">
          <bdi translate={false}>{prefs.name.value}</bdi>
          {own && ` · ${t("quick-rating")} ${figure(own.rating)}`}
          <Button look="quiet" label={t("menu-rename")} onClick={() => rename()} />
        </p>
      </div>
    </Page>
  );
}
