/** Where the replay stands, and the keys that move it. */
import { useLayoutEffect, useState } from "preact/hooks";
import { shortcutOf } from "../../base/shortcuts";
import { prefs } from "../../base/storage";
import { useTimeout } from "../../base/ui";
import type { Frame } from "../../protocol";
import type { Cue } from "../../table/felt/motion";

export const FRAME_MS = 1200;

export interface Playhead {
  index: number;
  last: number;
  frame: Frame;
  /** Only a step forward is animated. */
  cue?: Cue;
  playing: boolean;
  /** Whether it has left the place where it began. */
  moved: boolean;
  seek: (index: number) => void;
  toggle: () => void;
}

/** `pace` gives how long each frame stays while it plays. */
export function usePlayhead(
  frames: Frame[],
  start: number,
  pace = (_index: number, _last: number) => FRAME_MS,
): Playhead {
  const last = frames.length - 1;
  const [at, setAt] = useState<{ index: number; cue?: Cue }>();
  const index = at?.index ?? start;
  const [started, setStarted] = useState(false);
  const playing = started && index < last;
  const move = (to: number) => {
    const frame = frames[to];
    if (frame) setAt({ index: to, cue: to === index + 1 ? { events: frame.events } : undefined });
  };
  useTimeout(() => move(index + 1), playing && pace(index, last), [index]);
  return {
    index,
    last,
    frame: frames[index] as Frame,
    cue: at?.cue,
    playing,
    moved: !!at,
    seek: (to) => {
      setStarted(false);
      move(to);
    },
    toggle: () => {
      setStarted(!playing);
      if (!playing) move(index === last ? 0 : index + 1);
    },
  };
}

export function useReplayKeys(head: Playhead, nextViewpoint?: () => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const owners = event.key === " " ? "button, dialog" : "dialog, .segments";
      if ((event.target as Element).closest(owners)) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const keys: Record<string, (() => void) | false | undefined> = {
        arrowleft: () => head.seek(head.index - 1),
        arrowright: () => head.seek(head.index + 1),
        home: () => head.seek(0),
        end: () => head.seek(head.last),
        " ": head.toggle,
        v: prefs.keys.value && nextViewpoint,
      };
      const act = keys[(shortcutOf(event) ?? event.key).toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
