import { Alert, ConfirmButton, useAction } from "../../base/ui";
import { t } from "../../base/words";
import { forgetMe } from "./forget";

export function ForgetMe() {
  const { run, busy, problem } = useAction();
  return (
    <div class="stack">
      <p>{t("manners-forget-erases")}</p>
      <p>
        <b>{t("manners-forget-loses")}</b>
      </p>
      <small>{t("manners-forget-keeps")}</small>
      <Alert text={problem} />
      <ConfirmButton
        label={t(busy ? "manners-forgetting" : "manners-forget")}
        question={t("manners-really-forget")}
        onClick={() => run(forgetMe)}
      />
    </div>
  );
}
