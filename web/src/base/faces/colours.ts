import type { Colour } from "../../protocol";

/** The players' colours. All are light enough to show a dark outline, and to be seen on either theme. */
export const COLOURS: Record<Colour, string> = {
  sky: "#6cc8f5",
  coral: "#fa7f72",
  lime: "#b4dc55",
  violet: "#b49cfa",
  yellow: "#f7dc5c",
  teal: "#3fcfc0",
  pink: "#fba6cf",
  blue: "#6f9bf7",
  orange: "#fca64f",
  green: "#58c070",
  plum: "#d27bd6",
  silver: "#c3cad2",
};

/** A seat's colour when its player has none, as in a record. A table gives them out in this order. */
export const seatColour = (seat: number) =>
  Object.values(COLOURS)[seat] ?? `oklch(73% 0.14 ${(80 + seat * 137.5) % 360})`;

export const colourOf = (member: { colour: string | null } | undefined, seat: number): string =>
  COLOURS[member?.colour as Colour] ?? seatColour(seat);
