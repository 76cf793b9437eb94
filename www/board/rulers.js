/**
 * The row and column labels along the board's edges. A label is never cut short: long ones are
 * fewer, and beside the rows they run upwards.
 * @import { Axis } from "./axis.js"
 * @import { Source } from "./board.js"
 * @import { Pen } from "./pen"
 * @import { Viewport } from "./viewport.js"
 */

import { colour } from "./theme.js";

/** The letters that the margin beside the rows holds. */
const LETTERS = { most: 6, infinite: 4 };
const LETTER_WIDTH = 0.68;
const GAP = 6;

/**
 * The room that the labels need.
 * @param {bigint | null} rows
 * @param {number} size of their text
 */
export function rulerMargins(rows, size) {
  const letters = rows === null ? LETTERS.infinite : Math.min(String(rows).length, LETTERS.most);
  return { left: Math.ceil(letters * size * LETTER_WIDTH) + GAP + 2, top: size + GAP, rest: 2 };
}

/**
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Source} source
 * @param {number} size of the text
 */
export function paintRulers(pen, { x, y }, source, size) {
  const ink = colour("muted");
  const [[left], [top]] = [x.extent(), y.extent()];
  /** @param {string} name */
  const widthOf = (name) => name.length * size * LETTER_WIDTH;

  const level = labelsOf(y, source.rowName, () => size, size);
  const isLevel = level.every(({ name }) => widthOf(name) <= x.start - GAP);
  for (const { name, pixel, isWide } of isLevel
    ? level
    : labelsOf(y, source.rowName, widthOf, size)) {
    if (isLevel) pen.text(name, left - GAP, pixel, size, ink, "end");
    else pen.text(name, left - GAP - size / 2, pixel, size, ink, "upward");
    if (isWide) pen.rect(left - GAP / 2, pixel - 0.5, GAP / 2, 1, ink);
  }
  for (const { name, pixel, isWide } of labelsOf(x, source.colName, widthOf, size)) {
    pen.text(name, pixel, top - GAP / 2 - size / 2, size, ink);
    if (isWide) pen.rect(pixel - 0.5, top - GAP / 2, 1, GAP / 2, ink);
  }
}

/**
 * Labels every 1st, 2nd, 5th, 10th... square in view, whichever leaves them their room. One that is
 * wider than its square needs a tick to say which that is.
 * @param {Axis} axis
 * @param {(square: bigint) => string} nameOf
 * @param {(name: string) => number} lengthOf in pixels along the axis
 * @param {number} size of the text
 */
function labelsOf(axis, nameOf, lengthOf, size) {
  const [[first, last], [from, to]] = [axis.visible(), axis.extent()];
  for (let stride = 1n, turn = 0; ; turn++) {
    const spacing = Number(stride) * axis.scale;
    const isRoomy = spacing >= size * (stride > 1n ? 3 : 1);
    const labels = [];
    let square = first + (((-first % stride) + stride) % stride);
    for (; isRoomy && square <= last; square += stride) {
      const name = inBrief(nameOf(square));
      const [pixel, length] = [axis.pixelOf(square) + axis.scale / 2, lengthOf(name)];
      labels.push({ name, pixel, length, isWide: length > axis.scale });
    }
    if (isRoomy && labels.every(({ length }) => length + size / 3 <= spacing)) {
      const end = axis.start + axis.length + 2;
      const isInside = ({ pixel = 0, length = 0 }) =>
        pixel >= Math.max(from, length / 2) && pixel <= Math.min(to, end - length / 2);
      return labels.filter(isInside);
    }
    stride = turn % 3 === 1 ? (stride * 5n) / 2n : stride * 2n;
  }
}

/** A long round number with an exponent, such as -2.5e17. Every digit that it drops is 0. @param {string} name */
function inBrief(name) {
  const [, sign, lead, rest] = name.match(/^(-?)(\d)(\d{0,3}?)0{4,}$/) ?? [];
  if (!lead || name.length <= LETTERS.most) return name;
  return `${sign}${lead}${rest && "."}${rest}e${name.length - sign.length - 1}`;
}
