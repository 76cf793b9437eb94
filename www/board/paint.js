/**
 * Paints the part of a scene that is in view, with any pen.
 * @import { Square } from "../state/position"
 * @import { Mark } from "./marks.js"
 * @import { Layer, Line, Pen, Scene } from "./scene"
 * @import { Viewport } from "./viewport.js"
 */

import { LINES, MARKS } from "./marks.js";
import { colour, coloursOf } from "./theme.js";

/** The least size of a square, in pixels, at which each thing is drawn; and the thinnest board. */
const LEAST = { chequer: 4, shape: 9, mapShape: 16, digits: 20, board: 12 };

/** @typedef {(row: bigint, col: bigint) => [down: number, right: number] | undefined} Lag */

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Viewport} viewport
 * @param {Lag} [lagOf] how far, in squares, a sliding piece still is from its square
 */
export function paintScene(pen, scene, viewport, lagOf) {
  const { scale } = viewport;
  const window = viewport.window();
  const [top, left] = window.corner;
  const [x0, y0] = [viewport.x.pixelOf(left), viewport.y.pixelOf(top)];
  const [[x1, x2], [y1, y2]] = [viewport.x.extent(), viewport.y.extent()].map(([from, to]) => {
    const missing = Math.max(0, LEAST.board - (to - from));
    return [from - missing / 2, to + missing / 2];
  });
  /** What hides the middle of a square, so that a map's number moves to the corner. */
  const covered = /** @type {Map<number, Mark>} */ (new Map());

  /** @param {Layer} layer */
  function paintLayer(layer) {
    const mark = MARKS[layer.mark];
    if (layer.map && (mark.heat || mark.tint)) {
      const [row, col] = layer.map.window.corner;
      const colours = coloursOf(mark, layer.map.values);
      pen.cells(layer.map, viewport.x.pixelOf(col), viewport.y.pixelOf(row), scale, colours);
    }
    if (layer.map ? scale < LEAST.mapShape || !mark.outline : scale < LEAST.shape && !mark.speck)
      return;
    layer.each(window, (down, right, value) => {
      const lag = layer.pieces && lagOf?.(top + BigInt(down), left + BigInt(right));
      const x = x0 + (right + (lag?.[1] ?? 0)) * scale;
      const y = y0 + (down + (lag?.[0] ?? 0)) * scale;
      if (scale < LEAST.shape) return paintSpeck(mark, x, y);
      paintMark(pen, layer.map ? { ...mark, tint: undefined } : mark, x, y, scale);
      if (mark.isSolid) covered.set(down * window.cols + right, mark);
      if (!layer.map && mark.digits && value !== undefined && scale >= LEAST.digits) {
        paintValue(pen, mark, value, x + scale / 2, y + scale / 2, scale * 0.54, scale * 0.36);
      }
    });
  }

  /**
   * Stands for a mark on a square too small to see. At the board's edge it keeps inside.
   * @param {Mark} mark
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

  /** @param {Layer} layer */
  function paintMapValues(layer) {
    const mark = MARKS[layer.mark];
    if (!layer.map || !mark.digits || scale < LEAST.digits) return;
    layer.each(window, (down, right, value = 0n) => {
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
    for (const layer of scene.layers) if (!MARKS[layer.mark].isOnTop) paintLayer(layer);
    for (const line of scene.lines ?? []) paintLine(pen, line, viewport);
    for (const layer of scene.layers) if (MARKS[layer.mark].isOnTop) paintLayer(layer);
    scene.layers.forEach(paintMapValues);
  });
  pen.path(`M${x1} ${y1}H${x2}V${y2}H${x1}z`, { stroke: colour("board-edge"), width: 1 });
}

/**
 * Stripes across and down, filled even-odd, make a chequer out of few shapes.
 * @param {Pen} pen
 * @param {import("./scene").Window} window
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
 * @param {Mark} mark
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
 * @param {Mark} mark
 * @param {bigint} value
 * @param {number} x
 * @param {number} y
 * @param {number} room
 * @param {number} largest
 */
function paintValue(pen, mark, value, x, y, room, largest) {
  const [digitWidth, smallest] = [0.68, 7];
  const fitting = Math.floor(room / (smallest * digitWidth));
  let text = String(value);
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
  const isUnused = mark.isTally && value === 0n;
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
 * @param {Line} line
 * @param {Viewport} viewport
 */
function paintLine(pen, { style, points }, { x, y, scale }) {
  /** @param {Square} square */
  const middleOf = ([row, col]) => [x.pixelOf(col) + scale / 2, y.pixelOf(row) + scale / 2];
  const { colour: name, width, dash, gap = 0 } = LINES[style];
  const bounds = [x.start + x.length, y.start + y.length];
  // Hops of under a pixel are drawn several at a time.
  const stride = Math.ceil(1 / scale);
  let outline = "";
  let from = middleOf(points[0]);
  for (let index = 0; index < points.length - 1; index += stride) {
    const to = middleOf(points[Math.min(index + stride, points.length - 1)]);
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
