/**
 * Paints a line through the middles of squares.
 * @import { DrawnLine } from "../../generated/page/page.js"
 * @import { Pen } from "./pen"
 * @import { Viewport } from "./viewport.js"
 */

import { LINES } from "./marks.js";
import { colour } from "./theme.js";

/**
 * @param {Pen} pen
 * @param {DrawnLine} line
 * @param {Viewport} viewport
 * @param {number} x0 with `y0`, the pixel at the corner of the view's first square
 * @param {number} y0
 */
export function paintLine(pen, { style, points }, { x, y, scale }, x0, y0) {
  const last = points.length / 2 - 1;
  /** @param {number} index */
  const middleOf = (index) => [
    x0 + (points[2 * index + 1] + 0.5) * scale,
    y0 + (points[2 * index] + 0.5) * scale,
  ];
  const { colour: name, width, least = 1.5, dash = 0, gap = 0 } = LINES[style];
  const bounds = [x.start + x.length, y.start + y.length];
  // Hops of under a pixel are drawn several at a time.
  const stride = Math.ceil(1 / scale);
  let outline = "";
  for (let index = 0; index < last; index += style === "moves" ? 2 : stride) {
    const to = middleOf(Math.min(index + stride, last));
    outline += visiblePart(middleOf(index), to, bounds, gap * scale);
  }
  pen.path(outline, {
    stroke: colour(name),
    width: Math.max(least, width * scale),
    dash: dash * Math.max(scale, 30),
  });
}

/**
 * A segment cut to the picture, because canvases drop lines that reach far outside.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number[]} bounds
 * @param {number} gap pixels to leave out at each end
 */
function visiblePart(from, to, bounds, gap) {
  let enters = gap / Math.hypot(to[0] - from[0], to[1] - from[1]);
  let leaves = 1 - enters;
  for (const axis of [0, 1]) {
    const run = to[axis] - from[axis];
    const [one, other] = [-from[axis] / run, (bounds[axis] - from[axis]) / run];
    enters = Math.max(enters, Math.min(one, other));
    leaves = Math.min(leaves, Math.max(one, other));
  }
  /** @param {number} share */
  const point = (share) =>
    from.map((start, axis) => (start + share * (to[axis] - start)).toFixed(1));
  return enters <= leaves ? `M${point(enters)}L${point(leaves)}` : "";
}
