/** The ways to practise. */
import { Door, LinkButton, Loading, Page, useLoad } from "../../base/ui";
import { figure, t } from "../../base/words";
import { getSite } from "../../net/api";
import { Card } from "../../table/felt/Card";
import { LEVELS, memoryLevel } from "../memory/levels";
import { NamingSwitch } from "../memory/NamingSwitch";
import { ratingOf } from "../progress/figures";
import { dueMistakes } from "../progress/mistakes";
import { progress } from "../progress/progress";
import { useToday } from "../solo/days";
import "./train.css";

export function TrainScreen() {
  const { value: site, ...loading } = useLoad(getSite);
  const day = useToday();
  if (!site) return <Loading {...loading} />;
  const done = progress();
  const due = dueMistakes(done, day).length;
  return (
    <Page title={t("challenge-training")}>
      <p class="trained">
        <b>{figure(ratingOf(done, site.ladder))}</b>
        <small>{t("train-rating")}</small>
      </p>
      <Door
        primary
        icon="bulb"
        label={t("train-puzzles")}
        note={due ? t("train-due", { due }) : t("train-puzzles-note")}
        path="/puzzles"
      />
      <Door
        art={<Card />}
        label={t("train-memory")}
        note={
          done.memory.length
            ? t("train-memory-level", { level: memoryLevel(done), levels: LEVELS.length })
            : t("train-memory-note")
        }
        path="/memory"
      />
      <NamingSwitch />
      <LinkButton look="quiet" path="/progress" label={t("challenge-progress")} />
    </Page>
  );
}
