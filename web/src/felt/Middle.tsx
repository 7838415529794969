import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Box, placed } from "./layout";

const SIZES = [1, 0.93, 0.86, 0.8, 0.74];

/** The words between the hands. Long names or a wide font shrink them: they never cover a card. */
export function Middle(props: { box: Box; shape: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const middle = element.current as HTMLDivElement;
    const fit = () =>
      SIZES.find((size) => {
        middle.style.fontSize = `${size}em`;
        return middle.scrollHeight <= middle.clientHeight;
      });
    const observer = new MutationObserver(fit);
    observer.observe(middle, { subtree: true, childList: true, characterData: true });
    fit();
    return () => observer.disconnect();
  }, [props.box, props.shape]);
  return (
    <div ref={element} class={`middle ${props.shape}`} style={placed(props.box)}>
      {props.children}
    </div>
  );
}
