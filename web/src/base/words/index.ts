/** Every word that the page shows or speaks comes from the catalogue: see docs/translating.md. */
export type { Message } from "../../protocol";
export { figure, language, loadAreas, locale, nameOf, onDemand, t, WordedError } from "./current";
export { type Args, card, cardIndex, msg, place, rank, type Who, YOU } from "./message";
