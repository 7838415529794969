/** What Back or a reload needs to reopen a review as it was. It lives in the history entry. */

export interface ReviewPosition {
  round: number;
  level: "lessons" | "example" | "round";
  /** Whose lessons are shown, and which of them. */
  seat: number;
  lesson: number;
  /** Where the whole round's replay stands, and whose knowledge it shows. */
  action: number;
  viewpoint: number | null;
}

interface Bookmark {
  position?: ReviewPosition;
  /** The code of the table that the reader came from. */
  table?: string;
  /** Names a file that was opened. */
  file?: string;
}

// Only a name goes in the history entry, which browsers limit in size.
const opened = new Map<string, File>();

export const bookmark = (): Bookmark => history.state ?? {};

export const markPosition = (position: ReviewPosition) =>
  history.replaceState({ ...bookmark(), position }, "");

export function markFile(file: File): void {
  const name = `cabo/1/record/${file.name}/${file.size}/${file.lastModified}`;
  opened.set(name, file);
  history.replaceState({ file: name }, "");
}

/** Copies the open file to the tab's storage, if it fits, so that it survives a reload. */
export function keepFile(file: Blob): void {
  const name = bookmark().file ?? "";
  // If this fails, a reload asks for the file again.
  file
    .text()
    .then((text) => sessionStorage.setItem(name, text))
    .catch(() => {});
}

export function markedFile(): Blob | undefined {
  const name = bookmark().file ?? "";
  if (opened.has(name)) return opened.get(name);
  try {
    const text = sessionStorage.getItem(name);
    return text ? new Blob([text], { type: "application/json" }) : undefined;
  } catch {
    return undefined;
  }
}
