import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../words";
import { keepAwake } from "./wakeLock";

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** The HTTP status, if the error was the server's answer. */
  status?: number;
}

/** The result of `load`, which runs again whenever `inputs` change. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> {
  const [state, setState] = useState<{ value?: T; failure?: Error & { status?: number } }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (failure) => wanted && setState({ failure }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  const { value, failure } = state;
  return failure ? { error: failure.message, status: failure.status } : { value };
}

/** Calls `action` after `ms`, unless that is `false`. The wait restarts whenever `inputs` change. */
export function useTimeout(action: () => void, ms: number | false, inputs: unknown[] = []): void {
  useEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, [ms, ...inputs]);
}

/** Runs what a button asks for, one action at a time, and keeps the reason if it fails. */
export function useAction(firstProblem?: string) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(firstProblem);
  const run = (action: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    action()
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false));
  };
  return { run, busy, problem, setProblem };
}

export function useTitle(title?: string): void {
  const whole = title ? t("common-titled", { what: title }) : t("common-title");
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

export const useWakeLock = (): void => useEffect(keepAwake, []);

/** An element's inner size in pixels, kept up to date. It is 0 by 0 until first laid out. */
export function useSize(ref: RefObject<HTMLElement | null>): { w: number; h: number } {
  const [size, setSize] = useState({ w: 0, h: 0 });
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = () => setSize({ w: element.clientWidth, h: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
