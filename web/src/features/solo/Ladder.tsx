/** The ladder: one rung's rivals, large, over the steps that choose a rung. Every rung is open. */
import { useState } from "preact/hooks";
import { Avatar, colourOf } from "../../base/faces";
import { go } from "../../base/router";
import { placeAt } from "../../base/storage";
import { Icon, LinkButton, Loading, Page, useLoad } from "../../base/ui";
import { figure, t } from "../../base/words";
import { getSite } from "../../net/api";
import { openTable, soloTable } from "../../net/newTable";
import { type Rung, WINS_A_RUNG } from "../../protocol";
import { Winners } from "../../table/view/Winners";
import { highestRung, rungsWon } from "../progress/figures";
import { progress } from "../progress/progress";
import { keepRungTable, rungTables } from "./challenge";
import { ProgressLink } from "./ProgressLink";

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

const namesOn = ({ opponents }: Rung) => opponents.map(({ name }) => name);
const sittersOn = ({ opponents }: Rung) =>
  opponents.map((each, i) => ({ ...each, colour: colourOf(each, i) }));

function Rivals({ rung, step }: { rung: number; step: Rung }) {
  const names = namesOn(step);
  const key = names[0]?.toLowerCase();
  return (
    <section class="rivals" aria-live="polite">
      <Winners key={rung} winners={sittersOn(step)} hand={[]} />
      <div>
        <h2 translate={false}>{t("common-value", { value: names })}</h2>
        <small>{t("solo-rung", { rung, rating: step.rating })}</small>
      </div>
      <p>{t(`solo-meet-${key}`)}</p>
      <details key={rung}>
        <summary>{t("solo-habit")}</summary>
        <p>{t(`solo-habit-${key}`)}</p>
      </details>
    </section>
  );
}

function Ladder({ ladder }: { ladder: Rung[] }) {
  const done = progress();
  const [height, won] = [highestRung(done), rungsWon(done)];
  // A player who has skipped ahead comes back to the rung that they were last playing for.
  const last = done.climbs.at(-1)?.rung ?? 0;
  const [rung, choose] = useState(Math.min(Math.max(height + 1, last), ladder.length));
  const step = ladder[rung - 1] as Rung;
  const names = namesOn(step);
  const action = underWay(rung) ? "go-on" : won.has(rung) ? "again-with" : "challenge";
  const help = height >= ladder.length ? "top" : rung > height + 1 ? "skip" : "ladder-help";
  return (
    <Page title={t("challenge-ladder")} wide>
      <Rivals rung={rung} step={step} />
      <div class="stack foot">
        <ol class="ladder">
          {ladder.map((each, i) => (
            <li key={i} class={i < height ? "climbed" : undefined} style={{ "--nth": i }}>
              <button
                type="button"
                aria-pressed={i + 1 === rung}
                aria-label={t("solo-step", { rung: i + 1, names: namesOn(each) })}
                aria-description={won.has(i + 1) ? t("solo-beaten") : undefined}
                onClick={() => choose(i + 1)}
              >
                <span class="faces">
                  {sittersOn(each).map((sitter) => (
                    <Avatar key={sitter.name} {...sitter} />
                  ))}
                </span>
                <b>
                  {figure(i + 1)}
                  {won.has(i + 1) && <Icon name="crown" />}
                </b>
              </button>
            </li>
          ))}
        </ol>
        <p class="soft">{t(`solo-${help}`, { wins: WINS_A_RUNG, rung })}</p>
        <LinkButton
          look="primary big"
          path={`/ladder/${rung}`}
          label={t(`solo-${action}`, { names })}
        />
        <ProgressLink always />
      </div>
    </Page>
  );
}

export function LadderScreen({ which }: { which?: string }) {
  const { value: site, ...loading } = useLoad(getSite);
  if (!site) return <Loading {...loading} />;
  const asked = Number(which);
  return site.ladder[asked - 1] ? <OpenRung rung={asked} /> : <Ladder ladder={site.ladder} />;
}
