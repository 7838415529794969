/** Fetches Python, and has the service worker keep the whole site. */
import build from "virtual:site";
import { signal } from "@preact/signals";
import { watchForUpdates } from "./updates";

export const within = (path: string) => new URL(path, location.href).href;

/** The share of Python that has arrived. */
export const downloaded = signal(0);
/** Whether the site will start with the network off. It is unknown at first. */
export const keptOffline = signal<boolean | undefined>(undefined);

type Download = (typeof build.downloads)[number];

// The service worker looks in every cache, and clears away the others of this name.
const HAND_OVER = `cabo ${within("./")} arriving`;

async function download({ path, bytes, type }: Download, arrived: (bytes: number) => void) {
  const url = within(path);
  // Over plain http there are no caches, and in a private window they may refuse.
  if (await globalThis.caches?.match(url).catch(() => false)) return arrived(bytes);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  const body = await new Response((await fetch(url)).body?.pipeThrough(counter)).blob();
  if (body.size !== bytes) throw new Error(`${path} didn’t arrive whole`);
  const whole = new Response(body, { headers: { "Content-Type": type } });
  await globalThis.caches
    ?.open(HAND_OVER)
    .then((cache) => cache.put(url, whole))
    .catch(() => {});
}

/** Rejects if the browser has no service workers, or this one couldn't keep everything. */
async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js");
  watchForUpdates(registration);
  const first = registration.installing ?? registration.waiting;
  if (registration.active || !first) return;
  await new Promise<void>((resolve, reject) =>
    first.addEventListener("statechange", () => {
      if (first.state === "activated") resolve();
      if (first.state === "redundant") reject();
    }),
  );
}

/** Once this is over, a worker finds Python without the network, if the browser keeps anything. */
export async function install(): Promise<void> {
  const all = build.downloads.reduce((sum, { bytes }) => sum + bytes, 0);
  let count = 0;
  const arrived = (bytes: number) => {
    count += bytes;
    downloaded.value = Math.floor((100 * count) / all) / 100;
  };
  await Promise.all(build.downloads.map((each) => download(each, arrived)));
  keptOffline.value = await keepOffline().then(
    () => true,
    () => !!navigator.serviceWorker?.controller,
  );
}
