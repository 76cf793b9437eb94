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
 */
function paintSmall({ rows, cols, drawing }, penFor) {
  const viewport = new Viewport();
  const [width, height] = [cols, rows].map((side) => Math.max(SIZE / 4, (SIZE * Number(side)) / Math.max(Number(rows), Number(cols))));
  viewport.setBoard(rows, cols);
  viewport.setSize(width, height, { left: 1, top: 1, rest: 1 });
  viewport.fit();
  paintDrawing(penFor(width, height), drawing, viewport, { chequer: CHEQUER });
}

/** A square board in SVG. @param {Picture} board */
export function thumbnail(board) {
  const { picture, pen } = svgPen(SIZE, SIZE);
  paintSmall(board, () => pen);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/**
 * The same on a canvas, which is quicker where there are many.
 * @type {(canvas: HTMLCanvasElement, picture: Picture, density: number) => void}
 */
export const sketch = (canvas, picture, density) =>
  paintSmall(picture, (width, height) => canvasPen(canvas, width, height, density));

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
