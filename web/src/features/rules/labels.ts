/** Settings and cards, as the player reads them. */
import { figure, msg, t } from "../../base/words";
import type { Power, Rules } from "../../protocol";
import type { Value } from "./editing";

export type Setting = Exclude<keyof Rules, "base" | "values" | "powers">;

export const settingName = (setting: Setting) => t(`rules-setting-${setting}`);
export const powerName = (power: Power) => t(`rules-power-${power}`);
export const cardWord = (card: string) => (/^\d/.test(card) ? card : msg(`rules-card-${card}`));
export const cardName = (card: string) => t("common-label", { text: cardWord(card) });
export const worth = (points = 0) => t("rules-worth", { points });

export function choiceName(setting: Setting, value: Value): string {
  if (typeof value === "boolean") return t(value ? "rules-yes" : "rules-no");
  if (typeof value === "number") return figure(value);
  return t(`rules-choice-${setting}-${value}`);
}
