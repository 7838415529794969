/** Requests to the back end's routes. */
import { backend } from "#backend";
import type { Site } from "../protocol";
import type { ApiError } from "./backend/errors";

export const api = <T>(...request: Parameters<typeof backend.ask>) =>
  backend.ask(...request) as Promise<T>;

let site: Promise<Site> | undefined;

/** The back end's presets, levels and limits. They are fetched once. */
export function getSite(): Promise<Site> {
  site ??= api<Site>("site").catch((error: ApiError) => {
    site = undefined;
    throw error;
  });
  return site;
}
