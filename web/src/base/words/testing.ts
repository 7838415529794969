/** Unit tests start in English, and fail on a missing message or argument. */
import { beforeEach, vi } from "vitest";
import { LATER } from "./areas";
import { need, speak } from "./current";

await speak("en");
await need(...LATER);

beforeEach(async () => {
  await speak("en");
  vi.spyOn(console, "error").mockImplementation((problem) => {
    throw new Error(problem);
  });
});
