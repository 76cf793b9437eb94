/**
 * Paints a drawing with any pen. Its coordinates are in squares, from the corner of the view.
 * @import { Drawing, DrawnLayer, DrawnLine, Window } from "../../generated/page.js"
 * @import { Look } from "./marks.js"
 * @import { Pen } from "./pen"
 * @import { Viewport } from "./viewport.js"
 */

import { LINES, MARKS } from "./marks.js";
import { colour, paletteOf } from "./theme.js";

/** The least size of a square, in pixels, at which each thing is drawn; and the thinnest board. */
export const LEAST = { chequer: 4, shape: 9, mapShape: 16, digits: 20, board: 12 };

/** @typedef {(row: bigint, col: bigint) => [down: number, right: number] | undefined} Lag */

/**
 * @param {Pen} pen
 * @param {Drawing} drawing
 * @param {Viewport} viewport
 * @param {Lag} [lagOf] how far, in squares, a sliding piece still is from its square
 */
export function paintDrawing(pen, { layers, lines }, viewport, lagOf) {
  const { scale } = viewport;
  const window = viewport.window();
  const [top, left] = window.corner;
  const [x0, y0] = [viewport.x.pixelOf(left), viewport.y.pixelOf(top)];
  const [[x1, x2], [y1, y2]] = [viewport.x.extent(), viewport.y.extent()].map(([from, to]) => {
    const missing = Math.max(0, LEAST.board - (to - from));
    return [from - missing / 2, to + missing / 2];
  });
  /** What hides the middle of a square, so that a map's number moves to the corner. */
  const covered = /** @type {Map<number, Look>} */ (new Map());

  /** @param {DrawnLayer} layer */
  function paintLayer(layer) {
    const mark = MARKS[layer.mark];
    const { shading } = layer;
    if (shading) {
      const [down, right] = shading.corner;
      pen.cells(shading, x0 + right * scale, y0 + down * scale, scale, paletteOf(mark));
    }
    if (shading ? !mark.outline : scale < LEAST.shape && !mark.speck) return;
    forEachSquare(layer, (down, right, value) => {
      const lag = layer.slides ? lagOf?.(top + BigInt(down), left + BigInt(right)) : undefined;
      const x = x0 + (right + (lag?.[1] ?? 0)) * scale;
      const y = y0 + (down + (lag?.[0] ?? 0)) * scale;
      if (scale < LEAST.shape) return paintSpeck(mark, x, y);
      paintMark(pen, shading ? { ...mark, tint: undefined } : mark, x, y, scale);
      if (mark.isSolid) covered.set(down * window.cols + right, mark);
      if (!shading && mark.digits && value && scale >= LEAST.digits) {
        paintValue(pen, mark, value, x + scale / 2, y + scale / 2, scale * 0.54, scale * 0.36);
      }
    });
  }

  /**
   * Stands for a mark on a square too small to see. At the board's edge it keeps inside.
   * @param {Look} mark
   * @param {number} x
   * @param {number} y
   */
  function paintSpeck({ tint, fill, stroke, speck = 0 }, x, y) {
    const size = Math.max(scale, speck);
    const [left, top] = [x, y].map((pixel) => pixel + (scale - size) / 2);
    const name = tint === "wall" ? tint : (fill ?? stroke ?? "ink");
    pen.rect(
      Math.max(x1, Math.min(left, x2 - size)),
      Math.max(y1, Math.min(top, y2 - size)),
      size,
      size,
      colour(name),
    );
  }

  /** @param {DrawnLayer} layer */
  function paintMapValues(layer) {
    const mark = MARKS[layer.mark];
    if (!layer.shading || !mark.digits || scale < LEAST.digits) return;
    forEachSquare(layer, (down, right, value) => {
      const inCorner = covered.get(down * window.cols + right);
      if (inCorner?.digits || inCorner?.tint === "wall") return;
      const [x, y, room] = inCorner ? [0.19, 0.18, 0.28] : [0.5, 0.5, 0.84];
      const size = inCorner ? scale * 0.2 : Math.max(10, scale * 0.3);
      paintValue(
        pen,
        mark,
        value,
        x0 + (right + x) * scale,
        y0 + (down + y) * scale,
        scale * room,
        size,
      );
    });
  }

  pen.clipped(x1, y1, x2 - x1, y2 - y1, () => {
    pen.rect(x1, y1, x2 - x1, y2 - y1, colour("square-light"));
    if (scale >= LEAST.chequer) paintChequer(pen, window, x0, y0, scale);
    for (const layer of layers) if (!MARKS[layer.mark].isOnTop) paintLayer(layer);
    for (const line of lines) paintLine(pen, line, viewport, x0, y0);
    for (const layer of layers) if (MARKS[layer.mark].isOnTop) paintLayer(layer);
    layers.forEach(paintMapValues);
  });
  pen.path(`M${x1} ${y1}H${x2}V${y2}H${x1}z`, { stroke: colour("board-edge"), width: 1 });
}

/**
 * @param {DrawnLayer} layer
 * @param {(down: number, right: number, value: string) => void} visit
 */
function forEachSquare({ squares, values }, visit) {
  for (let index = 0; 2 * index < squares.length; index++) {
    visit(squares[2 * index], squares[2 * index + 1], values[index]);
  }
}

/**
 * Stripes across and down, filled even-odd, make a chequer out of few shapes.
 * @param {Pen} pen
 * @param {Window} window
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function paintChequer(pen, { corner, rows, cols }, x, y, scale) {
  let stripes = "";
  for (let down = Number(corner[0] & 1n); down < rows; down += 2) {
    stripes += `M${x} ${y + down * scale}h${cols * scale}v${scale}H${x}z`;
  }
  for (let right = Number(corner[1] & 1n); right < cols; right += 2) {
    stripes += `M${x + right * scale} ${y}v${rows * scale}h${scale}V${y}z`;
  }
  pen.path(stripes, { fill: colour("square-dark") });
}

/**
 * @param {Pen} pen
 * @param {Look} mark
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function paintMark(pen, { tint, outline, fill, stroke, width }, x, y, size) {
  if (tint) pen.rect(x, y, size, size, colour(tint));
  if (!outline) return;
  const ink = { fill: fill && colour(fill), stroke: stroke && colour(stroke), width };
  const inset = fill && size >= LEAST.digits ? size * 0.07 : 0;
  pen.stamp(outline, x + inset, y + inset, size - 2 * inset, ink);
}

/**
 * Writes a value as large as fits. One too long keeps what tells it from its neighbours: its last
 * digits or, for a tally, its size.
 * @param {Pen} pen
 * @param {Look} mark
 * @param {string} value
 * @param {number} x
 * @param {number} y
 * @param {number} room
 * @param {number} largest
 */
function paintValue(pen, mark, value, x, y, room, largest) {
  const [digitWidth, smallest] = [0.68, 7];
  const fitting = Math.floor(room / (smallest * digitWidth));
  let text = value;
  if (text.length > fitting) {
    if (fitting < 3) return;
    const tail = `…${text.slice(1 - Math.min(fitting, 5))}`;
    text = mark.isTally
      ? Number(value)
          .toExponential(fitting > 6 ? 1 : 0)
          .replace("+", "")
      : tail;
  }
  const size = Math.min(largest, room / (text.length * digitWidth));
  const isUnused = mark.isTally && value === "0";
  if (size >= smallest)
    pen.text(
      text,
      x,
      y,
      isUnused ? size * 0.7 : size,
      colour(isUnused ? "muted" : (mark.digits ?? "ink")),
    );
}

/**
 * @param {Pen} pen
 * @param {DrawnLine} line
 * @param {Viewport} viewport
 * @param {number} x0 with `y0`, the pixel at the corner of the view's first square
 * @param {number} y0
 */
function paintLine(pen, { style, points }, { x, y, scale }, x0, y0) {
  const last = points.length / 2 - 1;
  /** @param {number} index */
  const middleOf = (index) => [
    x0 + (points[2 * index + 1] + 0.5) * scale,
    y0 + (points[2 * index] + 0.5) * scale,
  ];
  const { colour: name, width, dash, gap = 0 } = LINES[style];
  const bounds = [x.start + x.length, y.start + y.length];
  // Hops of under a pixel are drawn several at a time.
  const stride = Math.ceil(1 / scale);
  let outline = "";
  let from = middleOf(0);
  for (let index = 0; index < last; index += stride) {
    const to = middleOf(Math.min(index + stride, last));
    outline += visiblePart(from, to, bounds, gap * scale);
    from = to;
  }
  pen.path(outline, {
    stroke: colour(name),
    width: Math.max(1.5, width * scale),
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
