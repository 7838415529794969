import type { Level } from "../protocol";

export const common = {
  title: "Cabo",
  titled: (what: string) => `${what} · Cabo`,
  home: "Home",
  toHome: "Back to the start",
  close: "Close",
  retry: "Try again",
  loading: "Shuffling…",
  sorry: "That didn’t work",
  noPage: "There is no such page.",
  unreachable: "The server can’t be reached. Check your connection, and that Cabo is running.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: now copy it",
  levels: {
    novice: "Novice",
    casual: "Casual",
    steady: "Steady",
    expert: "Expert",
  } satisfies Record<Level, string>,
};
