import { go } from "../router";
import { words } from "../words";

const h = words.home;

/** Asks for a table's code, and goes there. `mistyped` is a code to correct. */
export function CodeForm({ mistyped }: { mistyped?: string }) {
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("code"));
    // A whole link, pasted, works as well as its code.
    const code = (typed.match(/\/t\/(\w+)/)?.[1] ?? typed).replace(/[^a-z0-9]/gi, "");
    if (code) go(`/t/${code.toUpperCase()}`);
  };
  return (
    <form class="row" onSubmit={join}>
      <input
        name="code"
        class="code-input"
        required
        defaultValue={mistyped}
        placeholder={h.code}
        aria-label={h.code}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button type="submit" class="button">
        {h.join}
      </button>
    </form>
  );
}
