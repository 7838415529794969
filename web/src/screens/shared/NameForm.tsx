import { useEffect, useRef, useState } from "preact/hooks";
import { prefs } from "../../base/storage";
import { Alert, Button } from "../../base/ui";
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
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => input.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    const name = input.current?.value.trim();
    if (!name) return setProblem(t("door-no-name"));
    prefs.name.value = name;
    setBusy(true);
    props
      .onName(name)
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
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
