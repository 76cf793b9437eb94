/**
 * Small pictures for the panel and the gallery: a board, or one mark.
 * @import { Mark, Picture } from "../../generated/page/page.js"
 */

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
 * It is SVG, since a hundred canvases are slower to make and print badly.
 * @param {Picture} board
 * @param {number} [mostShapes] with more squares across than this, a piece only fills its square
 */
export function thumbnail({ rows, cols, drawing }, mostShapes) {
  const viewport = new Viewport();
  const [width, height] = [cols, rows].map((side) =>
    Math.max(SIZE / 4, (SIZE * Number(side)) / Math.max(Number(rows), Number(cols))),
  );
  viewport.setBoard(rows, cols);
  viewport.setSize(width, height, { left: 1, top: 1, rest: 1 });
  viewport.fit();
  const { picture, pen } = svgPen(width, height);
  const leastShape = mostShapes && SIZE / (mostShapes + 0.5);
  paintDrawing(pen, drawing, viewport, { chequer: CHEQUER, leastShape });
  picture.setAttribute("aria-hidden", "true");
  return picture;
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
