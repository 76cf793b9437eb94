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
