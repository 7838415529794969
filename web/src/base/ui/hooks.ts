import { useEffect, useState } from "preact/hooks";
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
