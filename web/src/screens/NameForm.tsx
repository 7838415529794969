import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME } from "../protocol";
import { prefs } from "../storage";
import { Alert } from "../ui/parts";
import { words } from "../words";

export function NameForm(props: { action: string; onName: (name: string) => Promise<void> }) {
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => input.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    const name = input.current?.value.trim();
    if (!name) return setProblem(words.home.noName);
    prefs.name.value = name;
    setBusy(true);
    props.onName(name).catch((error: Error) => {
      setProblem(error.message);
      setBusy(false);
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="stack named">
        {words.home.name}
        <input
          ref={input}
          defaultValue={prefs.name.peek()}
          maxLength={MAX_NAME}
          autocomplete="nickname"
        />
      </label>
      <Alert text={problem} />
      <button type="submit" class="button primary big" disabled={busy}>
        {props.action}
      </button>
    </form>
  );
}
