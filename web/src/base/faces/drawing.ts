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

function markup({ d, fill, edge = 0, paired }: Part): string {
  const path = `<path d="${d}" fill="${fill}" stroke-width="${edge}"/>`;
  return paired ? `${path}<g transform="scale(-1 1)">${path}</g>` : path;
}

/**
 * The address of a square picture that reaches so far from the origin. As an image it is one
 * element, where its parts would be dozens that are styled afresh whenever their seat changes.
 */
export function picture(parts: Part[], reach = 20, currentColour = INK): string {
  const box = [-reach, -reach, reach * 2, reach * 2].join(" ");
  const pen = `stroke="${INK}" stroke-linecap="round" stroke-linejoin="round"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" color="${currentColour}" ${pen}>`;
  return `data:image/svg+xml,${encodeURIComponent(`${svg}${parts.map(markup).join("")}</svg>`)}`;
}

/** The same drawing on a canvas, about the pen's origin. */
export function paint(pen: CanvasRenderingContext2D, parts: Part[]): void {
  Object.assign(pen, { strokeStyle: INK, lineCap: "round", lineJoin: "round" });
  for (const { d, fill, edge, paired } of parts) {
    for (const side of paired ? [1, -1] : [1]) {
      const path = new Path2D();
      path.addPath(new Path2D(d), { a: side });
      Object.assign(pen, { fillStyle: fill, lineWidth: edge });
      if (fill !== "none") pen.fill(path);
      if (edge) pen.stroke(path);
    }
  }
}
