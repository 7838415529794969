/** Which shortcut a key press is, on any keyboard layout. */

export type KeyPress = Pick<KeyboardEvent, "key" | "code"> &
  Partial<Pick<KeyboardEvent, "altKey" | "ctrlKey" | "metaKey" | "shiftKey" | "isComposing">>;

/** Its name as in `aria-keyshortcuts`, unless it belongs to the browser or to an input method. */
export function shortcutOf(press: KeyPress): string | undefined {
  const { key, code } = press;
  if (press.ctrlKey || press.metaKey || press.altKey || press.isComposing) return undefined;
  // AZERTY has its digits on Shift, so they count both with it and without.
  if (/^\d$/.test(key)) return key;
  if (press.shiftKey) return undefined;
  if (/^(Arrow|Escape)/.test(key)) return key;
  // Named keys, such as Enter and Dead. One Arabic key types two letters.
  if (/^[A-Z]\w/.test(key)) return undefined;
  if (code.startsWith("Digit")) return code.slice(-1);
  // A letter goes by what is printed on it, or where the alphabet isn't Latin, by its place.
  if (/\p{Script=Latin}/u.test(key)) return key.toUpperCase();
  return /[\p{Letter}\p{Mark}]/u.test(key) ? code.match(/^Key(.)$/)?.[1] : undefined;
}
