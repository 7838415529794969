import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shorten } from "../../base/ui/shorten";
import { nameOf, type Who } from "../../base/words";

let ruler: CanvasRenderingContext2D | undefined;

/** Measures text as `element` would draw it. */
function widthIn(element: Element): (text: string) => number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const pen = ruler;
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  return (text) => pen.measureText(text).width;
}

/** A name on one line, shortened if it must be. Its class must give it a width. */
export function Name({ who, among, ...props }: { who: Who; among: string[]; class: string }) {
  const name = nameOf(who);
  const element = useRef<HTMLElement>(null);
  const [shown, setShown] = useState(name);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    // It also reports the first size, once the browser has laid the page out by itself.
    const observer = new ResizeObserver(() => {
      const width = widthIn(box);
      setShown(shorten(name, among, (text) => width(text) <= box.clientWidth - 0.5));
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [name, among.join()]);
  return (
    <bdi
      ref={element}
      class={props.class}
      translate={false}
      title={shown === name ? undefined : name}
    >
      {shown}
    </bdi>
  );
}
