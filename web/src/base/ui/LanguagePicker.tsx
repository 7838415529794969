import languages from "virtual:languages";
import { language, t } from "../words";
import { choose } from "../words/choice";
import { Icon } from "./Icon";

/** Each language is listed in its own words, beside a globe, so anyone can find theirs. */
export function LanguagePicker() {
  return (
    <label class="language">
      <Icon name="globe" />
      <select
        aria-label={t("common-language")}
        value={language()}
        onChange={({ currentTarget: select }) => {
          select.setCustomValidity("");
          // Offline, a language that hasn't been fetched can't be spoken.
          choose(select.value).catch(() => {
            select.value = language();
            select.setCustomValidity(t("common-unreachable"));
            select.reportValidity();
          });
        }}
        onBlur={({ currentTarget: select }) => select.setCustomValidity("")}
      >
        {Object.entries(languages).map(([tag, { name }]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
