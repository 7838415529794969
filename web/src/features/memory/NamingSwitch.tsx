import { setter } from "../../base/storage";
import { Switch } from "../../base/ui";
import { t } from "../../base/words";
import { namesCards } from "./revealHold";

export const NamingSwitch = () => (
  <Switch
    label={t("train-name-cards")}
    help={t("train-name-cards-help")}
    value={namesCards.value}
    onChange={setter(namesCards)}
  />
);
