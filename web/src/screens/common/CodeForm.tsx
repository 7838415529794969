import { useState } from "preact/hooks";
import { go } from "../../base/router";
import { Alert, Button } from "../../base/ui";
import { t } from "../../base/words";

/** Asks for a table's code, and goes there. `mistyped` is a code to correct. */
export function CodeForm({ mistyped }: { mistyped?: string }) {
  const [problem, setProblem] = useState<string>();
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("code"));
    // A page on the home screen can't open links, so a key gets there by being pasted.
    const key = typed.match(/(\S*)(#key=\S+)/);
    if (key?.[1]?.includes(`//${location.host}/`))
      return go((key[1].match(/\/t\/\w+/)?.[0] ?? "/") + key[2]);
    // A whole link, pasted, works as well as its code. So does a private one.
    const code = (typed.match(/\/t\/(\w+)/i)?.[1] ?? typed).replace(/[^a-z0-9]/gi, "");
    const seat = typed.match(/#seat=[\w-]+/)?.[0] ?? "";
    if (key && !typed.includes("/t/")) setProblem(t("door-other-sites-key"));
    else if (code) go(`/t/${code.toUpperCase()}${seat}`);
  };
  return (
    <>
      <form class="row" onSubmit={join}>
        <input
          name="code"
          class="code-input"
          required
          defaultValue={mistyped}
          placeholder={t("door-code")}
          aria-label={t("door-code")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
        <Button label={t("door-join")} type="submit" />
      </form>
      <Alert text={problem} />
    </>
  );
}
