/**
 * Small pictures for the panel and the gallery: a board, or one mark.
 * @import { Mark, Picture } from "../../generated/page/page.js"
 * @import { Pen } from "./pen"
 */

import { canvasPen } from "./canvas-pen.js";
import { MARKS } from "./marks.js";
import { paintDrawing, paintMark } from "./paint.js";
import { svgPen } from "./svg-pen.js";
import { colour, paletteOf } from "./theme.js";
import { Viewport } from "./viewport.js";

const SIZE = 160;
/** At this size a strong chequer would hide the pattern of the pieces. */
const CHEQUER = 0.3;
const SWATCH = 24;

/**
 * @param {Picture} picture
 * @param {(width: number, height: number) => Pen} penFor
 * @param {number} [leastShape]
 */
function paintSmall({ rows, cols, drawing }, penFor, leastShape) {
  const viewport = new Viewport();
  const [width, height] = [cols, rows].map((side) =>
    Math.max(SIZE / 4, (SIZE * Number(side)) / Math.max(Number(rows), Number(cols))),
  );
  viewport.setBoard(rows, cols);
  viewport.setSize(width, height, { left: 1, top: 1, rest: 1 });
  viewport.fit();
  paintDrawing(penFor(width, height), drawing, viewport, { chequer: CHEQUER, leastShape });
}

/** A square board in SVG. @param {Picture} board */
export function thumbnail(board) {
  const { picture, pen } = svgPen(SIZE, SIZE);
  paintSmall(board, () => pen);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/**
 * The same on a canvas, which is quicker where there are many. It is always a new one: in print, each
 * that was cleared nests the page a level deeper, and PDF readers stop at a hundred.
 * @param {Picture} picture
 * @param {boolean} isLarge whether the style sheet gives it room for the shapes of eight pieces
 */
export function sketch(picture, isLarge) {
  const canvas = document.createElement("canvas");
  const [density, mostShapes] = isLarge ? [2, 10] : [1, 7];
  paintSmall(
    picture,
    (width, height) => canvasPen(canvas, width, height, density),
    SIZE / (mostShapes + 0.5),
  );
  return canvas;
}

/** @param {Mark} name */
export function swatch(name) {
  const mark = { ...MARKS[name], ...MARKS[name].emblem };
  const { picture, pen } = svgPen(SWATCH, SWATCH);
  pen.rect(0, 0, SWATCH, SWATCH, colour("square-light"));
  if (mark.digits && !mark.outline) {
    const palette = paletteOf(mark);
    pen.rect(0, 0, SWATCH, SWATCH, palette[palette.length >> 1]);
  }
  paintMark(pen, mark, 0, 0, SWATCH);
  if (mark.digits)
    pen.text("2", SWATCH / 2, SWATCH / 2, mark.outline ? 10 : 14, colour(mark.digits));
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
