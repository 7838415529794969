/** Buttons and dialogs for the rules. The dialogs' content loads on demand. */

import { useState } from "preact/hooks";
import { LazyDialog } from "../../base/ui";
import { onDemand, t } from "../../base/words";
import type { RuleSet } from "../../protocol";
import type { Settings } from "./editing";
import { saved } from "./saved";
import { type Changed, titleOf } from "./settings";

export function LazyRulebook({ set, onClose }: { set: Changed; onClose: () => void }) {
  const load = () => onDemand(import("./Rulebook"), "rules", "prose");
  return (
    <LazyDialog title={titleOf(set)} load={load} onClose={onClose}>
      {({ Rulebook }) => <Rulebook set={set} />}
    </LazyDialog>
  );
}

export interface Chosen {
  chosen: Settings;
  /** In a lobby: what is chosen, once the changes that are on their way have been answered. */
  settled?: () => Promise<Settings>;
}

/** "Which Cabo do you play?", and the names that this browser has for rules. */
export function RuleHelpers(props: Chosen & { onChoose: (set: RuleSet) => void }) {
  const [open, setOpen] = useState<"quiz" | "saved">();
  const close = () => setOpen(undefined);
  const choose = (set: RuleSet) => {
    close();
    props.onChoose(set);
  };
  return (
    <div class="rule-helpers">
      <button type="button" class="quiet" onClick={() => setOpen("quiz")}>
        {t("home-which-cabo")}
      </button>
      <button type="button" class="quiet" onClick={() => setOpen("saved")}>
        {t(saved.value.length ? "home-saved-rules" : "home-save-rules")}
      </button>
      {open === "quiz" && (
        <LazyDialog
          title={t("home-which-cabo")}
          load={() => onDemand(import("./Quiz"), "rules", "prose", "choosing")}
          onClose={close}
        >
          {({ Quiz }) => <Quiz onChoose={choose} />}
        </LazyDialog>
      )}
      {open === "saved" && (
        <LazyDialog
          title={t("home-saved-rules")}
          load={() => onDemand(import("./SavedRules"), "choosing")}
          onClose={close}
        >
          {({ SavedRules }) => <SavedRules chosen={props.chosen} settled={props.settled} />}
        </LazyDialog>
      )}
    </div>
  );
}
