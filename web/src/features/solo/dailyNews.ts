/** The daily result in words. */
import { locale, t } from "../../base/words";
import { streak } from "../progress/figures";
import type { Marks, Progress, Result } from "../progress/progress";

export const dateOf = (day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });

export const weekdayOf = (day: string) => dateOf(day, { weekday: "short" });

export const tally = (marks: Marks) => ({
  sound: marks.filter((mark) => mark === "good").length,
  turns: marks.length,
});

const SQUARES = { good: "🟩", inaccuracy: "🟨", blunder: "🟥" };

/** All that is shared. It has no card, move or total, so it spoils nothing. */
export function dailyNews(done: Progress, day: string, { won, marks = [] }: Result) {
  const score = marks.length ? t("solo-marks", tally(marks)) : "";
  const squares = marks.map((mark) => SQUARES[mark]).join("");
  return {
    date: dateOf(day),
    challenge: t("solo-share-challenge", { won }),
    marks,
    score,
    text: [squares, score].filter(Boolean),
    streak: t("challenge-streak", { days: streak(done, day) }),
  };
}
