/**
 * Writes values on squares. A map's numbers are written last, and nothing covers them: a piece makes
 * room, and a line is broken around them.
 * @import { DrawnLayer } from "../../generated/page/page.js"
 * @import { Look } from "./marks.js"
 * @import { Pen } from "./pen"
 *
 * @typedef {object} MapNumber
 * @property {string} value
 * @property {Look} mark
 * @property {string} ground the colour of its square
 * @property {boolean} isShared whether a shape has the upper part of its square
 */

import { MARKS } from "./marks.js";
import { colour, paletteOf } from "./theme.js";

/** In sizes of the text. */
const DIGIT_WIDTH = 0.7;
const SMALLEST_TEXT = 7;

/** The pixels at the foot of a shared square that are kept for its number. @param {number} scale */
export const footOf = (scale) => Math.max(SMALLEST_TEXT + 2, scale * 0.28);

/**
 * The numbers of all maps, by `down * cols + right`.
 * @param {DrawnLayer[]} layers
 * @param {number} cols
 */
export function numbersOf(layers, cols) {
  /** @type {Map<number, MapNumber>} */
  const numbers = new Map();
  for (const { mark: name, shading, squares, values } of layers) {
    const mark = MARKS[name];
    if (!shading || !mark.digits) continue;
    const [palette, [top, left]] = [paletteOf(mark), shading.corner];
    for (const [index, value] of values.entries()) {
      const [down, right] = [squares[2 * index], squares[2 * index + 1]];
      const ground = palette[shading.shades[(down - top) * shading.cols + right - left] - 1];
      numbers.set(down * cols + right, { value, mark, ground, isShared: false });
    }
  }
  return numbers;
}

/**
 * @param {Pen} pen
 * @param {MapNumber} number
 * @param {{x: number, y: number, scale: number, textSize: number}} square its corner and its side
 * @param {boolean} mayBeCrossed by a line
 */
export function paintMapNumber(pen, { value, mark, ground, isShared }, square, mayBeCrossed) {
  const { x, y, scale, textSize } = square;
  const foot = footOf(scale);
  const [middle, largest] = isShared
    ? [scale - foot * 0.6, foot * 0.9]
    : [scale / 2, Math.min(scale * 0.7, Math.max(textSize, scale * 0.3))];
  const place = { x: x + scale / 2, y: y + middle, room: scale * 0.86, largest };
  paintValue(pen, mark, value, place, mayBeCrossed ? ground : undefined);
}

/**
 * Writes a value as large as fits. One too long keeps what tells it from its neighbours: its last
 * digits or, for a tally, its size.
 * @param {Pen} pen
 * @param {Look} mark
 * @param {string} value
 * @param {{x: number, y: number, room: number, largest: number}} place its middle, width and height
 * @param {string} [ground] a colour with which to clear its place
 */
export function paintValue(pen, mark, value, { x, y, room, largest }, ground) {
  const fitting = Math.floor(room / (SMALLEST_TEXT * DIGIT_WIDTH));
  let text = value;
  if (text.length > fitting) {
    if (fitting < 3) return;
    const rounded = Number(value).toExponential(fitting > 6 ? 1 : 0);
    text = mark.isTally ? rounded.replace("+", "") : `…${text.slice(1 - Math.min(fitting, 5))}`;
  }
  const size = Math.min(largest, room / (text.length * DIGIT_WIDTH));
  if (size < SMALLEST_TEXT) return;
  const width = Math.min(room, (text.length * DIGIT_WIDTH + 0.3) * size);
  if (ground) pen.rect(x - width / 2, y - size * 0.55, width, size * 1.1, ground);
  const isUnused = mark.isTally && value === "0";
  const ink = colour(isUnused ? "muted" : (mark.digits ?? "ink"));
  pen.text(text, x, y, isUnused ? size * 0.7 : size, ink);
}
