/** The tutorials' tips. The server plays each lesson's record, and says how far it has got. */
import { t } from "../../base/words";
import type { TableState } from "../state/state";

/** Each tip by the index of the action that it comes before. It stays until the next. */
export const TIPS: Record<string, Record<number, string>> = {
  classic: {
    0: "draw",
    1: "ace",
    2: "queen",
    4: "five",
    5: "three-left",
    6: "seven",
    7: "fate",
    8: "jack",
    10: "red-king",
    11: "jack-out",
    12: "classic-hand",
    14: "classic-call",
    15: "lap",
  },
  piggyback: {
    0: "draw",
    1: "two",
    2: "every-power",
    3: "another-four",
    5: "four",
    6: "again",
    7: "two-left",
    8: "king",
    9: "pick-two",
    10: "swap",
    11: "piggyback-hand",
    13: "piggyback-call",
    14: "lap",
  },
};

function tipName({ table, board, you }: TableState): string | undefined {
  const tips = TIPS[table.tutorial ?? ""];
  if (!tips) return undefined;
  if (table.stage === "ready") return `${table.tutorial}-opening`;
  if (board?.phase === "reveal") return "lap-run";
  return Object.entries(tips).findLast(([action]) => Number(action) <= (you.lesson ?? 0))?.[1];
}

export function lessonTip(now: TableState): { title: string; detail: string } | undefined {
  const { table, you, pace } = now;
  const name = tipName(now);
  if (!name) return undefined;
  const detail = [t(`lesson-tip-${name}`)];
  if (table.stage === "play" && !you.offers?.length) {
    if (you.look) detail.push(t("lesson-put-back"));
    else if (you.may_pass && pace.hold) detail.push(t("lesson-pass"));
  }
  return { title: t(`lesson-heading-${name}`), detail: detail.join(" ") };
}
