import { useEffect, useRef } from "preact/hooks";
import { prefs } from "../../base/storage";
import { Alert, Button, useAction } from "../../base/ui";
import { t } from "../../base/words";
import { MAX_NAME } from "../../protocol";

interface Props {
  action: string;
  /** The name to start from, if not the one that this browser used last. */
  name?: string;
  onName: (name: string) => Promise<void>;
}

export function NameForm(props: Props) {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, problem, setProblem } = useAction();
  useEffect(() => input.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    const name = input.current?.value.trim();
    if (!name) return setProblem(t("door-no-name"));
    prefs.name.value = name;
    run(() => props.onName(name));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="stack named">
        {t("door-name")}
        <input
          ref={input}
          defaultValue={props.name ?? prefs.name.peek()}
          maxLength={MAX_NAME}
          autocomplete="nickname"
        />
      </label>
      <Alert text={problem} />
      <Button label={props.action} type="submit" look="primary big" disabled={busy} />
    </form>
  );
}
