/** Small edits to squares and lists of them. @import { Square } from "./position" */

/**
 * @param {Square} one
 * @param {Square | null} other
 */
export const isSame = (one, other) => one[0] === other?.[0] && one[1] === other[1];

/**
 * @param {Square[]} list
 * @param {Square} square
 */
export const includes = (list, square) => list.some((other) => isSame(other, square));

/**
 * @param {Square[]} list
 * @param {Square[]} unwanted
 */
export const without = (list, unwanted) => list.filter((square) => !includes(unwanted, square));

/**
 * @param {Square[]} list
 * @param {Square} square
 */
export const toggled = (list, square) =>
  includes(list, square) ? without(list, [square]) : [...list, square];

/**
 * @param {bigint} value
 * @param {bigint} least
 * @param {bigint} most
 */
export const clamp = (value, least, most) => (value < least ? least : value > most ? most : value);

/** @param {bigint} value */
export const magnitude = (value) => (value < 0n ? -value : value);

/**
 * The nearest square on a board of `rows` x `cols`.
 * @param {Square} square
 * @param {bigint} rows
 * @param {bigint} cols
 * @returns {Square}
 */
export const nearest = ([row, col], rows, cols) => [clamp(row, 1n, rows), clamp(col, 1n, cols)];

/**
 * The squares of `list` that are on a board of `rows` x `cols`.
 * @param {Square[]} list
 * @param {bigint} rows
 * @param {bigint} cols
 */
export const within = (list, rows, cols) =>
  list.filter((square) => isSame(square, nearest(square, rows, cols)));

/** @type {WeakMap<Square[], Square[]>} */
const knownCorners = new WeakMap();

/**
 * The top left and bottom right corners of the smallest rectangle around some squares.
 * @param {Square[]} squares
 */
export function cornersOf(squares) {
  let corners = knownCorners.get(squares);
  if (corners) return corners;
  const [least, most] = [[...squares[0]], [...squares[0]]];
  for (const square of squares) {
    for (const axis of [0, 1]) {
      if (square[axis] < least[axis]) least[axis] = square[axis];
      if (square[axis] > most[axis]) most[axis] = square[axis];
    }
  }
  corners = /** @type {Square[]} */ ([least, most]);
  knownCorners.set(squares, corners);
  return corners;
}
