/** What only the static site has to say. */
import build from "virtual:site";
import { useState } from "preact/hooks";
import { Alert, IconButton } from "../ui/parts";
import { t } from "../words";
import { downloaded, keptOffline } from "./install";
import { unsaved } from "./logbook";
import { state } from "./python";
import "./local.css";

const COMMAND = "cabo --share";

/** How far Python has got. On the home page it stays, to say that the network is no longer needed. */
export function Preparing({ stays }: { stays?: boolean }) {
  const share = downloaded.value;
  if (state.value === "failed")
    return (
      <div class="preparing">
        <Alert text={t("local-not-loaded")} />
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("common-retry")}
        </button>
      </div>
    );
  const ready = state.value === "ready";
  if (ready && !stays) return null;
  const words = ready
    ? t(keptOffline.value ? "local-ready" : "local-not-kept")
    : t(share < 1 ? "local-fetching" : "local-starting");
  return (
    <div class="preparing">
      <small role="status">{words}</small>
      {/* Nothing says how long starting will take, so that bar has no value. */}
      {!ready && (
        <progress key={share < 1} aria-label={words} {...(share < 1 && { value: share })} />
      )}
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
