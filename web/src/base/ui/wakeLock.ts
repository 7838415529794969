/**
 * Keeps the screen on until the returned function is called.
 *
 * Browsers take the lock away from a hidden page, and Safari grants it only just after a tap, so
 * it is asked for again at each of those moments. No browser offers it over plain http.
 */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  let held: WakeLockSentinel | undefined;
  let asking = false;
  const ask = () => {
    if (asking || document.hidden || (held && !held.released) || !navigator.wakeLock) return;
    asking = true;
    lock = navigator.wakeLock.request("screen").catch(() => undefined);
    lock.then((granted) => {
      held = granted;
      asking = false;
    });
  };
  const moments = ["visibilitychange", "click", "keyup"];
  for (const moment of moments) document.addEventListener(moment, ask);
  ask();
  return () => {
    for (const moment of moments) document.removeEventListener(moment, ask);
    lock.then((granted) => granted?.release());
  };
}
