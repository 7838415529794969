/** The screens for playing alone. They load together, on demand. */
export { DailyScreen } from "./Daily";
export { LadderScreen } from "./Ladder";
export { ProgressScreen } from "./YourProgress";

import "./marks.css";
import "./race.css";
import "./solo.css";
