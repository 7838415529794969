import { t } from "../../base/words";

/** A rule set's name is the same in every language, as it is in links and commands. */
export const ruleSetName = (name: string) => t("common-label", { text: name });
