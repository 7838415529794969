import { host } from "#host";
import { LazyUseKey } from "./keylink/entries";
import { LazyReview } from "./review/entries";
import { address } from "./router";
import { Door } from "./screens/Door";
import { Home } from "./screens/Home";
import { Create, Learn, Play } from "./screens/Start";
import { LazySolo } from "./solo/entries";
import { Dead } from "./ui/Page";
import { t } from "./words";

export function App() {
  const { pathname, searchParams, href } = address.value;
  const [, screen, name = "", view] = pathname.split("/");
  if (!host.local && address.value.hash.startsWith("#key=")) return <LazyUseKey key={href} />;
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
      return <Door key={pathname} code={name.toUpperCase()} tv={view === "tv"} />;
    case "daily":
    case "ladder":
    case "progress":
      return <LazySolo key={href} screen={screen} which={name} />;
    case "review":
      return <LazyReview key={address.value} packed={host.local && name} />;
    case "r":
      return <LazyReview key={pathname} id={name.toLowerCase()} />;
    default:
      return <Dead message={t("common-no-page")} />;
  }
}
