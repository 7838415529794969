import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { to } from "../router";
import { t } from "../words";
import { Alert, ReloadButton } from "./controls";
import { type Loaded, useTitle } from "./hooks";
import { Icon } from "./Icon";
import { LanguagePicker } from "./LanguagePicker";

/** A link to a screen that looks like a button. */
export function LinkButton(props: { path: string; label: string; look?: string | false }) {
  return (
    <a class={`button ${props.look || ""}`} href={to(props.path)}>
      {props.label}
    </a>
  );
}

interface BarProps {
  /** The screen that it leads back to, if not the home page. */
  back?: { path: string; label: string };
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** The strip along the top of every screen but the home page. */
export function Bar({ back, note, children }: BarProps) {
  return (
    <header class="bar">
      <a class="wordmark" href={to(back?.path ?? "/")} title={back?.label ?? t("common-home")}>
        <Icon name="previous" />
        {back?.label ?? t("common-title")}
      </a>
      <span class="note">{note}</span>
      {children}
    </header>
  );
}

interface PageProps {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

/** A screen that is one small panel. */
export function Page({ title, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div class="screen">
      <Bar>
        <LanguagePicker />
      </Bar>
      <main class={`lone stack ${wide ? "wide" : ""}`}>
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}

interface ErrorPageProps {
  title?: string;
  message: string;
  /** Whether the same address could work a second time. */
  retry?: boolean;
  /** Other actions, offered ahead of going home. */
  children?: ComponentChildren;
}

/** A screen that says what went wrong. */
export function ErrorPage({ title = t("common-sorry"), message, retry, children }: ErrorPageProps) {
  return (
    <Page title={title}>
      <Alert text={message} />
      {children}
      {retry && <ReloadButton look="primary" />}
      <LinkButton look={!retry && !children && "primary"} path="/" label={t("common-to-home")} />
    </Page>
  );
}

/** What the loading screen shows under its heading, such as the progress of a download. */
export const LoadingNote = createContext<ComponentChildren>(null);

/** A whole screen that is loading, or that failed to load. */
export function Loading({ error, status = 0 }: Loaded<unknown>) {
  const note = useContext(LoadingNote);
  const temporary = error === t("common-unreachable") || status === 429 || status >= 500;
  if (error) return <ErrorPage message={error} retry={temporary} />;
  return (
    <main class="loading" aria-busy="true">
      <div class="stack">
        <p role="status">{t("common-loading")}</p>
        {note}
      </div>
    </main>
  );
}
