import { backend } from "#backend";
import type { Site } from "../protocol";
import type { ApiError } from "./backend/errors";

export const api = <T>(...request: Parameters<typeof backend.ask>) =>
  backend.ask(...request) as Promise<T>;

let site: Promise<Site> | undefined;

export function getSite(): Promise<Site> {
  site ??= api<Site>("site").catch((error: ApiError) => {
    site = undefined;
    throw error;
  });
  return site;
}
