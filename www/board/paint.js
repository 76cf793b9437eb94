/**
 * Paints a drawing with any pen. Its coordinates are in squares, from the corner of the view.
 * @import { Drawing, DrawnLayer, Window } from "../../generated/page/page.js"
 * @import { Look } from "./marks.js"
 * @import { Pen } from "./pen"
 * @import { Viewport } from "./viewport.js"
 */

import { paintLine } from "./lines.js";
import { MARKS } from "./marks.js";
import { footOf, numbersOf, paintMapNumber, paintValue } from "./numbers.js";
import { colour, paletteOf } from "./theme.js";

/** The least size of a square, in pixels, at which each thing is drawn; and the thinnest board. */
export const LEAST = {
  chequer: 4,
  shape: 9,
  detail: 13,
  sharing: 20,
  carving: 24,
  board: 12,
};

/** The chequer fades as more squares come into view, since it would drown the pieces. */
const FADE = { from: 16, to: 36, least: 0.16 };

/** @param {number} across the squares along the view's longer side */
const strengthOf = (across) =>
  Math.max(FADE.least, 1 - ((1 - FADE.least) * (across - FADE.from)) / (FADE.to - FADE.from));

/** @typedef {(row: bigint, col: bigint) => [down: number, right: number] | undefined} Lag */

/**
 * @param {Pen} pen
 * @param {Drawing} drawing
 * @param {Viewport} viewport
 * @param {object} [options]
 * @param {Lag} [options.lagOf] how far, in squares, a sliding piece still is from its square
 * @param {number} [options.textSize] the size of a map's numbers, where its squares have the room
 * @param {number} [options.leastShape] the size of a square below which its marks only fill it
 * @param {number} [options.chequer] its greatest strength, up to 1
 */
export function paintDrawing(pen, { layers, lines }, viewport, options = {}) {
  const { lagOf, textSize = 12, chequer = 1, leastShape = LEAST.shape } = options;
  const { scale } = viewport;
  const window = viewport.window();
  const [top, left] = window.corner;
  const [x0, y0] = [viewport.x.pixelOf(left), viewport.y.pixelOf(top)];
  const [[x1, x2], [y1, y2]] = [viewport.x.extent(), viewport.y.extent()].map(([from, to]) => {
    const missing = Math.max(0, LEAST.board - (to - from));
    return [from - missing / 2, to + missing / 2];
  });
  const numbers = numbersOf(layers, window.cols);
  // A chequer would muddy a map's colours.
  const isMap = layers.some(({ mark, shading }) => shading && MARKS[mark].digits);

  /** @param {DrawnLayer} layer */
  function paintLayer(layer) {
    const mark = MARKS[layer.mark];
    const { shading, squares, values } = layer;
    if (shading) {
      const [down, right] = shading.corner;
      return pen.cells(shading, x0 + right * scale, y0 + down * scale, scale, paletteOf(mark));
    }
    if (scale < leastShape && !mark.speck) return;
    for (let index = 0; 2 * index < squares.length; index++) {
      const [down, right] = [squares[2 * index], squares[2 * index + 1]];
      const lag = layer.slides ? lagOf?.(top + BigInt(down), left + BigInt(right)) : undefined;
      const x = x0 + (right + (lag?.[1] ?? 0)) * scale;
      const y = y0 + (down + (lag?.[0] ?? 0)) * scale;
      if (scale < leastShape) paintSpeck(mark, x, y);
      else paintOnSquare(mark, down * window.cols + right, x, y, values[index]);
    }
  }

  /**
   * @param {Look} mark
   * @param {number} square its key among the numbers
   * @param {number} x
   * @param {number} y
   * @param {string} [value]
   */
  function paintOnSquare(mark, square, x, y, value) {
    const number = numbers.get(square);
    if (number && mark.withNumber === "yields") return;
    if (number && mark.tint) number.ground = colour(mark.tint);
    const isSharing = mark.withNumber === "shares" && scale >= LEAST.sharing;
    if (mark.withNumber && !isSharing) numbers.delete(square);
    const foot = number && isSharing ? footOf(scale) : 0;
    if (number && foot) number.isShared = true;
    paintMark(pen, mark, x + foot / 2, y, scale - foot);
    if (mark.digits && value && scale >= LEAST.detail) {
      const middle = { x: x + scale / 2, y: y + scale / 2 };
      paintValue(pen, mark, value, { ...middle, room: scale * 0.52, largest: scale * 0.36 });
    }
  }

  /**
   * Stands for a mark on a square too small to see. At the board's edge it keeps inside.
   * @param {Look} mark
   * @param {number} x
   * @param {number} y
   */
  function paintSpeck({ shade, fill = "ink", speck = 0 }, x, y) {
    const size = Math.max(scale, speck);
    const [left, top] = [x, y].map((pixel) => pixel + (scale - size) / 2);
    pen.rect(
      Math.max(x1, Math.min(left, x2 - size)),
      Math.max(y1, Math.min(top, y2 - size)),
      size,
      size,
      colour(shade ?? fill),
    );
  }

  pen.clipped(x1, y1, x2 - x1, y2 - y1, () => {
    pen.rect(x1, y1, x2 - x1, y2 - y1, colour(isMap ? "map-ground" : "square-light"));
    if (!isMap) {
      const across = Math.max(x2 - x1, y2 - y1) / scale;
      const strength = scale < LEAST.chequer ? 0 : Math.min(chequer, strengthOf(across));
      if (strength > 0) paintChequer(pen, window, x0, y0, scale);
      const veil = Math.round(255 * (1 - strength))
        .toString(16)
        .padStart(2, "0");
      if (strength < 1) pen.rect(x1, y1, x2 - x1, y2 - y1, colour("square-faded") + veil);
    }
    for (const layer of layers) if (!MARKS[layer.mark].isOnTop) paintLayer(layer);
    if (isMap && scale >= LEAST.shape) paintGrid(pen, window, x0, y0, scale);
    for (const line of lines) paintLine(pen, line, viewport, x0, y0);
    for (const layer of layers) if (MARKS[layer.mark].isOnTop) paintLayer(layer);
    for (const [square, number] of numbers) {
      const [down, right] = [Math.floor(square / window.cols), square % window.cols];
      const place = { x: x0 + right * scale, y: y0 + down * scale, scale, textSize };
      paintMapNumber(pen, number, place, lines.length > 0);
    }
  });
  pen.path(`M${x1} ${y1}H${x2}V${y2}H${x1}z`, { stroke: colour("board-edge"), width: 1 });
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
 * Parts the squares of a map, which has no chequer.
 * @type {typeof paintChequer}
 */
function paintGrid(pen, { rows, cols }, x, y, scale) {
  let lines = "";
  for (let down = 1; down < rows; down++) lines += `M${x} ${y + down * scale}h${cols * scale}`;
  for (let right = 1; right < cols; right++) lines += `M${x + right * scale} ${y}v${rows * scale}`;
  pen.path(lines, { stroke: colour("map-line"), width: 1 });
}

/**
 * @param {Pen} pen
 * @param {Look} mark
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function paintMark(pen, { tint, outline, carving, fill, stroke, width }, x, y, size) {
  if (tint) pen.rect(x, y, size, size, colour(tint));
  if (!outline) return;
  pen.stamp(outline, x, y, size, {
    fill: fill && colour(fill),
    stroke: stroke && colour(stroke),
    width,
  });
  if (carving && size >= LEAST.carving) {
    pen.stamp(carving, x, y, size, { stroke: colour("carving"), width: 0.55 });
  }
}
