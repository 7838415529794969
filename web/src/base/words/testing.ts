/** Unit tests start in English, and fail on a missing message or argument. */
import { beforeEach, vi } from "vitest";
import { ON_DEMAND_AREAS } from "./areas";
import { loadAreas, loadLanguage } from "./current";

await loadLanguage("en");
await loadAreas(...ON_DEMAND_AREAS);

beforeEach(async () => {
  await loadLanguage("en");
  vi.spyOn(console, "error").mockImplementation((problem) => {
    throw new Error(problem);
  });
});
