/** Whole letters, so that an accent stays with its letter and an emoji isn't halved. */
const lettersOf = (name: string) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** Every way to keep `kept` letters, plainest first. An ellipsis goes between the pieces. */
function* cuts(letters: string[], kept: number): Generator<string[]> {
  const piece = (from: number, to?: number) => letters.slice(from, to).join("");
  yield [piece(0, kept), ""];
  for (let tail = Math.min(2, kept - 1); tail > 0 && tail < kept; tail++)
    yield [piece(0, kept - tail), piece(-tail)];
  // Names can differ only in the middle, like Ann Lee Smith and Ann Lea Smith.
  for (let from = 2; kept > 1 && from + kept <= letters.length; from++)
    yield [piece(0, 1), piece(from, from + kept - 1), ""];
}

/** Whether someone could take these pieces for `name`. */
function couldBe([head = "", ...rest]: string[], name: string): boolean {
  const tail = rest.at(-1) ?? "";
  const middle = rest.length > 1 ? (rest[0] ?? "") : "";
  return name.startsWith(head) && name.endsWith(tail) && name.includes(middle, head.length);
}

/** As much of a name as fits, cut so that it can't be taken for any other of `among`. */
export function shorten(name: string, among: string[], fits: (text: string) => boolean): string {
  if (fits(name)) return name;
  const letters = lettersOf(name);
  const others = among.filter((other) => other !== name);
  let plainest: string | undefined;
  for (let kept = letters.length - 1; kept > 0; kept--)
    for (const pieces of cuts(letters, kept)) {
      const text = pieces.map((piece) => piece.trim()).join("…");
      if (!fits(text)) {
        if (plainest) continue;
        break;
      }
      if (!others.some((other) => couldBe(pieces, other))) return text;
      plainest ??= text;
    }
  return plainest ?? letters[0] ?? "";
}
