/** A flat drawing as a list of parts, back to front. Its origin is its middle, and it is 40 across. */

export interface Part {
  d: string;
  fill: string;
  /** The width of its outline. */
  edge?: number;
  /** Whether it is drawn again as its mirror image, as ears and eyes are. */
  paired?: boolean;
}

export const INK = "#231c22";

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0`;

export const solid = (fill: string, d: string): Part => ({ d, fill, edge: 1 });
export const patch = (fill: string, d: string): Part => ({ d, fill });
export const line = (d: string, edge = 1): Part => ({ d, fill: "none", edge });
export const pair = (...parts: Part[]) => parts.map((part) => ({ ...part, paired: true }));

export function Drawing({ parts, transform }: { parts: Part[]; transform?: string }) {
  return (
    <g
      class="drawing"
      stroke={INK}
      stroke-linecap="round"
      stroke-linejoin="round"
      transform={transform}
    >
      {parts.flatMap(({ d, fill, edge = 0, paired }) =>
        (paired ? [undefined, "scale(-1 1)"] : [undefined]).map((mirror) => (
          <path key={[d, mirror].join()} d={d} fill={fill} stroke-width={edge} transform={mirror} />
        )),
      )}
    </g>
  );
}
