/** Picks the screen for the current address. */
import { backend } from "#backend";
import { address } from "../base/router";
import { ErrorPage } from "../base/ui";
import { t } from "../base/words";
import { LazyUseKey } from "../features/keylink";
import { LazyReview } from "../features/review";
import { LazySolo } from "../features/solo";
import { Home } from "./home/Home";
import { Create, Learn, Play } from "./home/Start";
import { TableRoute } from "./join/TableRoute";

export function App() {
  const { pathname, searchParams, href } = address.value;
  const [, screen, name = "", view] = pathname.split("/");
  if (backend.has.keys && address.value.hash.startsWith("#key=")) return <LazyUseKey key={href} />;
  switch (screen) {
    case "":
      return <Home />;
    case "play":
      return <Play key={href} query={searchParams} />;
    case "new":
      return <Create query={searchParams} />;
    case "learn":
      return <Learn key={name} name={name} />;
    case "t":
      return <TableRoute key={pathname} code={name.toUpperCase()} tv={view === "tv"} />;
    case "daily":
    case "ladder":
    case "progress":
      return <LazySolo key={href} screen={screen} which={name} />;
    case "review":
      return <LazyReview key={address.value} packed={backend.has.roundLinks ? undefined : name} />;
    case "r":
      return <LazyReview key={pathname} id={name.toLowerCase()} />;
    default:
      return <ErrorPage message={t("common-no-page")} />;
  }
}
