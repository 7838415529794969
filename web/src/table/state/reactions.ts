import type { Reaction } from "../../protocol";

export const EMOJI: Record<Reaction, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  think: "🤔",
  oops: "😬",
  fire: "🔥",
};
