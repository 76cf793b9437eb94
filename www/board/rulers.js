/**
 * The row and column labels along the board's edges.
 * @import { Axis } from "./axis.js"
 * @import { Source } from "./board.js"
 * @import { Pen } from "./pen"
 * @import { Viewport } from "./viewport.js"
 */

import { colour } from "./theme.js";

const MOST_LETTERS = 6;
const LETTER_WIDTH = 0.64;

/**
 * The room that the labels need.
 * @param {bigint | null} rows
 * @param {number} size of their text
 */
export function rulerMargins(rows, size) {
  const letters = rows === null ? MOST_LETTERS - 1 : Math.min(String(rows).length, MOST_LETTERS);
  return { left: Math.ceil(letters * size * LETTER_WIDTH) + 9, top: size + 8, rest: 2 };
}

/**
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Source} source
 * @param {number} size of the text
 */
export function paintRulers(pen, { x, y, isInfinite }, source, size) {
  const ink = colour("muted");
  const letters = isInfinite ? MOST_LETTERS - 1 : MOST_LETTERS;
  for (const [name, pixel] of labelsOf(y, size * 1.5, letters, (row) => source.rowName(row))) {
    pen.text(name, x.extent()[0] - 6, pixel, size, ink, "end");
  }
  const longest = Math.max(...x.visible().map((col) => source.colName(col).length));
  const room = (Math.min(longest, MOST_LETTERS) + 0.8) * size * LETTER_WIDTH;
  for (const [name, pixel] of labelsOf(x, room, MOST_LETTERS, (col) => source.colName(col))) {
    pen.text(name, pixel, y.extent()[0] - size / 2 - 4, size, ink);
  }
}

/**
 * Every 1st, 2nd, 5th, 10th... square in view, whichever leaves each label its `room`.
 * @param {Axis} axis
 * @param {number} room
 * @param {number} letters
 * @param {(square: bigint) => string} nameOf
 * @returns {Generator<[string, number]>}
 */
function* labelsOf(axis, room, letters, nameOf) {
  let stride = 1n;
  for (
    let turn = 0;
    Number(stride) * axis.scale < room * (stride > 5n ? 2 : stride > 1n ? 1.5 : 1);
    turn++
  ) {
    stride = turn % 3 === 1 ? (stride * 5n) / 2n : stride * 2n;
  }
  const [[first, last], [from, to]] = [axis.visible(), axis.extent()];
  const start = first + (((-first % stride) + stride) % stride);
  for (let square = start; square <= last; square += stride) {
    const pixel = axis.pixelOf(square) + axis.scale / 2;
    if (pixel >= from && pixel <= Math.min(to, axis.start + axis.length - room / 3)) {
      yield [shortened(nameOf(square), letters), pixel];
    }
  }
}

/**
 * @param {string} name
 * @param {number} letters
 */
function shortened(name, letters) {
  if (name.length <= letters) return name;
  const digits = name.replace(/0{3,}$/, (zeros) => `e${zeros.length}`);
  const standard = digits.length <= letters ? Number(name).toExponential().replace("+", "") : name;
  const brief = [standard, digits].find(({ length }) => length <= letters);
  return brief ?? `…${digits.slice(1 - letters)}`;
}
