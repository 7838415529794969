/** Picks the screen for the current address. */
import { backend } from "#backend";
import { address } from "../base/router";
import { ErrorPage, Loading, lazy } from "../base/ui";
import { onDemand, t } from "../base/words";
import { UseKey } from "../features/keylink";
import { PrivacyScreen } from "../features/manners";

import { Gather } from "./home/Gather";
import { Home } from "./home/Home";
import { Create, Learn, Play } from "./home/Start";
import { TableRoute } from "./join/TableRoute";

const Review = lazy(
  "ReviewScreen",
  () => onDemand(import("../features/review/Sources"), "review", "coach"),
  Loading,
);
const SetUp = lazy("SetUp", () => onDemand(import("./home/SetUp"), "rules", "train"), Loading);
const YourGames = lazy("YourGames", () => onDemand(import("./home/YourGames"), "review"), Loading);
const solo = () => onDemand(import("../features/solo"), "solo");
const Daily = lazy("DailyScreen", solo, Loading);
const Ladder = lazy("LadderScreen", solo, Loading);
const Progress = lazy("ProgressScreen", solo, Loading);
const Train = lazy(
  "TrainScreen",
  () => onDemand(import("../features/train/Train"), "train"),
  Loading,
);
const Memory = lazy(
  "MemoryScreen",
  () => onDemand(import("../features/memory/Memory"), "train"),
  Loading,
);

const Quick = lazy(
  "QuickScreen",
  () => onDemand(import("./home/Quick"), "quick", "rules"),
  Loading,
);
const Puzzles = lazy(
  "PuzzlesScreen",
  () => onDemand(import("../features/puzzles"), "puzzles", "review", "coach"),
  Loading,
);
const Together = lazy(
  "TogetherScreen",
  () => onDemand(import("./together/SetUp"), "together", "family"),
  Loading,
);
const Pad = lazy(
  "PadScreen",
  () => onDemand(import("../features/pad"), "pad", "rules", "choosing"),
  Loading,
);
const Print = lazy(
  "PrintScreen",
  () => onDemand(import("./print/PrintScreen"), "pad", "rules", "prose"),
  Loading,
);

export function App() {
  const { pathname, searchParams, href } = address.value;
  const [, screen, name = "", view] = pathname.split("/");
  if (address.value.hash.startsWith("#key=")) return <UseKey key={href} />;
  switch (screen) {
    case "":
      return <Home />;
    case "play":
      return <Play key={href} query={searchParams} />;
    case "new":
      return <Create key={href} query={searchParams} />;
    case "setup":
      return <SetUp />;
    case "gather":
      return <Gather />;
    case "games":
      return <YourGames />;
    case "learn":
      return <Learn key={name} name={name} />;
    case "t":
      return <TableRoute key={pathname} code={name.toUpperCase()} tv={view === "tv"} />;
    case "quick":
      return <Quick key={address.value} />;
    case "together":
      return <Together />;
    case "daily":
      return <Daily key={href} />;
    case "ladder":
      return <Ladder key={href} which={name} />;
    case "progress":
      return <Progress key={href} />;
    case "puzzles":
      return <Puzzles query={searchParams} />;
    case "train":
      return <Train />;
    case "memory":
      return <Memory />;
    case "score":
      return <Pad query={searchParams} />;
    case "print":
      return <Print query={searchParams} />;
    case "privacy":
      return <PrivacyScreen />;
    case "review":
      return <Review key={address.value} packed={backend.has.roundLinks ? undefined : name} />;
    case "r":
      return <Review key={pathname} id={name.toLowerCase()} />;
    default:
      return <ErrorPage message={t("common-no-page")} />;
  }
}
