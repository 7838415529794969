/** Which daily deals can be played now, and whether they count. */
import { useEffect, useState } from "preact/hooks";
import { placeAt } from "../../base/storage";
import { openTable, soloTable } from "../../net/newTable";
import { dayBefore, streak, today } from "../progress/figures";
import { addProgress, type Progress } from "../progress/progress";

const LOOK_EVERY_MS = 10_000;

/** A page may stay open past midnight, or be carried to another time zone. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = () => setDay(today());
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return day;
}

/** The table of the day's first attempt, if it is unfinished and this browser has the seat. */
export function unfinishedTable({ days }: Progress, day: string): string | undefined {
  const attempt = days[day];
  return attempt && !attempt.result && placeAt(attempt.table) ? attempt.table : undefined;
}

/** The streak, which midnight doesn't break while yesterday's deal can still be finished. */
export function currentStreak(done: Progress, day: string): number {
  const yesterday = dayBefore(day);
  return streak(done, day) + (unfinishedTable(done, yesterday) ? streak(done, yesterday) : 0);
}

/** Opens a daily deal. Only the day's first table is recorded, so any later one is practice. */
export function openDaily(day: string, replace: boolean) {
  const onCreated = (table: string) =>
    addProgress({ days: { [day]: { time: Date.now(), table } } });
  return openTable({ ...soloTable(), daily: day }, { onCreated, replace });
}
