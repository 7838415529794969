/** The areas of the catalogue that stay out of the first load. `onDemand` fetches them. */
export const ON_DEMAND_AREAS = [
  "choosing",
  "coach",
  "family",
  "key",
  "manners",
  "pad",
  "prose",
  "puzzles",
  "quick",
  "review",
  "rivals",
  "rules",
  "solo",
  "standings",
  "together",
  "train",
] as const;

export type Area = (typeof ON_DEMAND_AREAS)[number];

/** One download of a language: an area, or all that the page starts with. */
export type Part = Area | "first";
