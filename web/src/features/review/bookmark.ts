/** What Back or a reload needs to reopen a review as it was. It lives in the history entry. */

interface ReviewPosition {
  round?: number;
  /** Absent until the reader has moved. */
  action?: number;
  viewpoint?: number;
}

interface Bookmark extends ReviewPosition {
  /** Names a file that was opened. */
  file?: string;
}

// Only a name goes in the history entry, which browsers limit in size.
const opened = new Map<string, File>();

export const bookmark = (): Bookmark => history.state ?? {};

export const markPosition = (place: ReviewPosition) =>
  history.replaceState({ ...bookmark(), ...place }, "");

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
