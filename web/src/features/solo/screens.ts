import { DailyScreen } from "./Daily";
import { LadderScreen } from "./Ladder";
import { ProgressScreen } from "./YourProgress";
import "./solo.css";

export const SCREENS = { daily: DailyScreen, ladder: LadderScreen, progress: ProgressScreen };
