/** A player's name, or null for the reader. */
export type Who = string | null;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const subject = (who: Who) => who ?? "You";
export const object = (who: Who) => who ?? "you";
export const whose = (who: Who) => (who === null ? "your" : `${who}’s`);
export const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
export const number = (n: number) => String(n).replace("-", "−");
export const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

/** Several players as the subject of a sentence, the reader first. */
export const subjects = (all: Who[]) =>
  list([...all].sort((a, b) => Number(b === null) - Number(a === null)).map(subject));
