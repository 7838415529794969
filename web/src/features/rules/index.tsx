/** Buttons and dialogs for the rules. The dialogs' content loads on demand. */
import { useState } from "preact/hooks";
import { Dialog, lazy } from "../../base/ui";
import { onDemand, t } from "../../base/words";
import type { RuleSet } from "../../protocol";
import type { Settings } from "./editing";
import { saved } from "./saved";

export const Rulebook = lazy("Rulebook", () => onDemand(import("./Rulebook"), "rules", "prose"));
const Quiz = lazy("Quiz", () => onDemand(import("./Quiz"), "rules", "prose", "choosing"));
const SavedRules = lazy("SavedRules", () => onDemand(import("./SavedRules"), "choosing"));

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
        <Dialog title={t("home-which-cabo")} onClose={close}>
          <Quiz onChoose={choose} />
        </Dialog>
      )}
      {open === "saved" && (
        <Dialog title={t("home-saved-rules")} onClose={close}>
          <SavedRules chosen={props.chosen} settled={props.settled} />
        </Dialog>
      )}
    </div>
  );
}
