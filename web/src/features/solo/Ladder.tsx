import { Avatar, colourOf } from "../../base/faces";
import { go, to } from "../../base/router";
import { placeAt } from "../../base/storage";
import { LinkButton, Loading, Page, useLoad } from "../../base/ui";
import { t } from "../../base/words";
import { getSite } from "../../net/api";
import { openTable, soloTable } from "../../net/newTable";
import { type Rung, WINS_A_RUNG } from "../../protocol";
import { keepRungTable, rungTables } from "./challenge";
import { highestRung } from "./figures";
import { ProgressLink } from "./ProgressLink";
import { progress } from "./progress";

function underWay(rung: number): string | undefined {
  const table = rungTables.read()[rung];
  return table && placeAt(table) ? table : undefined;
}

function OpenRung({ rung }: { rung: number }) {
  const loaded = useLoad(async () => {
    const table = underWay(rung);
    if (table) return go(`/t/${table}`, { replace: true });
    await openTable({ ...soloTable(), rung }, { onCreated: (table) => keepRungTable(rung, table) });
  });
  return <Loading {...loaded} />;
}

function RungRow({ rung, step, next }: { rung: number; step: Rung; next: number }) {
  const { opponents, rating } = step;
  const names = opponents.map(({ name }) => name);
  const key = names[0]?.toLowerCase();
  const state = rung < next ? "beaten" : rung === next ? "next" : "ahead";
  return (
    <li class={state} aria-current={state === "next" ? "step" : undefined}>
      <div class="row">
        <span class="faces">
          {opponents.map((each, i) => (
            <Avatar key={each.name} {...each} colour={colourOf(each, i)} />
          ))}
        </span>
        <span class="who">
          <b translate={false}>{t("common-value", { value: names })}</b>
          <small>{t("solo-rung", { rung, rating })}</small>
        </span>
        {state === "beaten" && (
          <a
            class="button"
            href={to(`/ladder/${rung}`)}
            aria-label={t("solo-again-with", { names })}
          >
            {t("solo-again")}
          </a>
        )}
      </div>
      {state === "next" && (
        <>
          <p>{t(`solo-meet-${key}`)}</p>
          <LinkButton
            look="primary"
            path={`/ladder/${rung}`}
            label={t(underWay(rung) ? "solo-go-on" : "solo-challenge", { names })}
          />
        </>
      )}
      {state !== "ahead" && (
        <details>
          <summary>{t("solo-habit")}</summary>
          <p>{t(`solo-habit-${key}`)}</p>
        </details>
      )}
    </li>
  );
}

export function LadderScreen({ which }: { which?: string }) {
  const { value: site, ...loading } = useLoad(getSite);
  if (!site) return <Loading {...loading} />;
  const { ladder } = site;
  const next = highestRung(progress()) + 1;
  const asked = Number(which);
  if (ladder[asked - 1] && asked <= next) return <OpenRung rung={asked} />;
  const steps = ladder.map((step, i) => <RungRow key={i} rung={i + 1} step={step} next={next} />);
  const beaten = steps.slice(0, next - 1).reverse();
  return (
    <Page title={t("challenge-ladder")} wide>
      <p class="soft">
        {next > ladder.length ? t("solo-top") : t("solo-ladder-help", { wins: WINS_A_RUNG })}
      </p>
      {next <= ladder.length && <ul class="ladder">{steps.slice(next - 1)}</ul>}
      {beaten.length > 0 && (
        <>
          <h2>{t("solo-beaten")}</h2>
          <ul class="ladder">{beaten}</ul>
        </>
      )}
      <ProgressLink />
    </Page>
  );
}
