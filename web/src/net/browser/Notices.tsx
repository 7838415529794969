/** What only the static site has to say. */
import build from "virtual:site";
import { useState } from "preact/hooks";
import { to } from "../../base/router";
import { Alert, IconButton, ReloadButton } from "../../base/ui";
import { t } from "../../base/words";
import { downloaded, keptOffline } from "./install";
import { hostWorker } from "./python";
import { unsaved } from "./updates";
import "./notices.css";

const COMMAND = "cabo --share";

/** How far Python has got. On the home page it stays, to say that the network is no longer needed. */
export function Preparing({ stays }: { stays?: boolean }) {
  const [share, state] = [downloaded.value, hostWorker.state.value];
  if (state === "unsupported") return <Alert text={t("local-too-old")} />;
  if (state === "failed")
    return (
      <div class="preparing">
        <Alert text={t("local-not-loaded")} />
        <ReloadButton />
      </div>
    );
  const ready = state === "ready";
  if (ready && !stays) return null;
  const words = ready
    ? t(keptOffline.value ? "local-ready" : "local-not-kept")
    : t(share < 1 ? "local-fetching" : "local-starting");
  return (
    <div class="preparing">
      <small>
        <span role="status">{words}</span>
        {share < 1 && (
          <span aria-hidden="true"> {t("local-share", { percent: Math.round(100 * share) })}</span>
        )}
      </small>
      {/* Nothing says how long starting will take, so that bar has no value. */}
      {!ready && (
        <progress key={share < 1} aria-label={words} {...(share < 1 && { value: share })} />
      )}
      {!stays && <a href={to("/")}>{t("common-to-home")}</a>}
    </div>
  );
}

export function NeedsServer() {
  if (!build.server)
    return (
      <p class="soft needs-server">
        {t("local-needs-server")} <code>{COMMAND}</code>
      </p>
    );
  return (
    <a class="button" href={build.server} target="_blank" rel="noopener">
      {t("local-with-friends", { server: new URL(build.server).host })}
    </a>
  );
}

export function Unsaved() {
  const [read, setRead] = useState(false);
  return (
    <div role="status" class="unsaved">
      {unsaved.value && !read && (
        <>
          {t("local-unsaved")}
          <IconButton icon="cross" label={t("common-close")} onClick={() => setRead(true)} />
        </>
      )}
    </div>
  );
}
