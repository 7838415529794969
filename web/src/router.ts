import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

export function go(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  address.value = new URL(location.href);
  scrollTo(0, 0);
}

/** A screen's whole address, to give to somebody else. */
export const linkTo = (path: string) => new URL(path, location.href).href;

addEventListener("popstate", () => {
  address.value = new URL(location.href);
});

// Plain links stay within the page, so that sound stays unlocked by the tap that followed them.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link?.origin === location.origin && !link.target && !link.download && !modified) {
    event.preventDefault();
    go(link.href);
  }
});
