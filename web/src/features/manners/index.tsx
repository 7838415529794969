/** The menus' ways in to muting, reporting and being forgotten, which load on demand. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "#backend";
import { countMuted, unmute } from "../../base/storage";
import { Button, LinkButton, Loading, lazy } from "../../base/ui";
import { onDemand, t } from "../../base/words";
import type { Session } from "../../table/session";

const Others = lazy("Others", () => onDemand(import("./Others"), "manners"));
const ForgetMe = lazy("ForgetMe", () => onDemand(import("./ForgetMe"), "manners"));
export const PrivacyScreen = lazy(
  "PrivacyScreen",
  () => onDemand(import("./PrivacyScreen"), "manners"),
  Loading,
);

function Folded({ title, children }: { title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

export function MuteOrReport({ session }: { session: Session }) {
  if (!session.others.value.length) return null;
  return (
    <Folded title={t(backend.has.remoteTables ? "people-mute-or-report" : "people-mute")}>
      <Others session={session} />
    </Folded>
  );
}

export function ForgetMeDetails() {
  if (!backend.has.remoteTables) return null;
  return (
    <Folded title={t("menu-forget")}>
      <ForgetMe />
    </Folded>
  );
}

/** The foot of the home page's menu. */
export function YourData() {
  const n = countMuted();
  return (
    <>
      {n > 0 && <Button label={t("menu-unmute-all", { n })} onClick={() => unmute()} />}
      <ForgetMeDetails />
      <LinkButton look="quiet" path="/privacy" label={t("menu-privacy")} />
    </>
  );
}
