import type { ComponentChildren } from "preact";
import { words } from "../words";
import { useTitle } from "./hooks";
import { Alert } from "./parts";

/** The strip along the top of every screen but the home page. */
export function Bar({ note, children }: { note?: string; children?: ComponentChildren }) {
  return (
    <header class="bar">
      <a class="wordmark" href="/" title={words.common.home}>
        {words.common.title}
      </a>
      <span class="note">{note}</span>
      {children}
    </header>
  );
}

/** A screen that is one small panel. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="screen">
      <Bar />
      <main class="lone box stack">
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

export function Dead({ title = words.common.sorry, message }: { title?: string; message: string }) {
  return (
    <Page title={title}>
      <Alert text={message} />
      <a class="button primary" href="/">
        {words.common.toHome}
      </a>
      <button type="button" class="button" onClick={() => location.reload()}>
        {words.common.retry}
      </button>
    </Page>
  );
}

export function Loading({ error }: { error?: string }) {
  if (error) return <Dead message={error} />;
  return (
    <main class="loading" aria-busy="true">
      <p role="status">{words.common.loading}</p>
    </main>
  );
}
