import { signal } from "@preact/signals";

/** A static host has only the one page, so there the screen's address comes after the #. */
const IN_HASH = import.meta.env.MODE === "site";

const screenIn = ({ hash, href, origin }: Location | HTMLAnchorElement) =>
  new URL(IN_HASH ? `${origin}/${hash.replace(/^#\/*/, "")}` : href);

/** The current screen's address, in the form that it has on a server. */
export const address = signal(screenIn(location));

/** The screen of the tab that opened this one, if that tab is still open and on this site. */
export function openerScreen(): URL | undefined {
  try {
    return screenIn(window.opener.location);
  } catch {
    return undefined;
  }
}

/** The `href` of a screen. */
export const to = (path: string) => (IN_HASH ? `#${path}` : path);

/** A screen's whole address, to give to somebody else. */
export const linkTo = (path: string, site = location.href) => new URL(to(path), site).href;

/** Shows the screen at `path`. */
export function go(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to(path));
  address.value = screenIn(location);
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  address.value = screenIn(location);
});

// Plain links stay within the page, so that sound stays unlocked by the tap that followed them.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link?.origin === location.origin && !link.target && !link.download && !modified) {
    event.preventDefault();
    const { pathname, search, hash } = screenIn(link);
    go(pathname + search + hash);
  }
});
