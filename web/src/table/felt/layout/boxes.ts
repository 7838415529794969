/** Rectangles, in pixels from the table's top left corner. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const clamp = (low: number, value: number, high: number) =>
  Math.max(low, Math.min(value, high));

export const range = (n: number) => Array.from({ length: n }, (_, i) => i);

/** Whether two boxes overlap, or come within `margin` of it. */
export const overlap = (a: Box, b: Box, margin = -0.5) =>
  Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) > -margin &&
  Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) > -margin;

export const inset = ({ x, y, w, h }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  w: w - by * 2,
  h: h - by * 2,
});

/** The least box that holds them all. */
export function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.w));
  const bottom = Math.max(...boxes.map((box) => box.y + box.h));
  return { x, y, w: right - x, h: bottom - y };
}

/** Whether `box` keeps clear of the corners of `outer`, when those are rounded to `radius`. */
export function clearsCorners(box: Box, outer: Box, radius: number): boolean {
  const dx = radius - Math.min(box.x - outer.x, outer.x + outer.w - box.x - box.w);
  const dy = radius - Math.min(box.y - outer.y, outer.y + outer.h - box.y - box.h);
  return dx <= 0 || dy <= 0 || Math.hypot(dx, dy) <= radius;
}

/** The style that puts an element in `box`, measured from `within`. */
export const placed = (box: Box, within = { x: 0, y: 0 }) => ({
  left: `${box.x - within.x}px`,
  top: `${box.y - within.y}px`,
  width: `${box.w}px`,
  height: `${box.h}px`,
  "--w": `${box.w}px`,
});
