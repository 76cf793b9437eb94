/**
 * Small pictures for the panel: a whole board, or one mark.
 * @import { Mark, Picture } from "../../generated/page/page.js"
 */

import { MARKS } from "./marks.js";
import { paintDrawing, paintMark } from "./paint.js";
import { svgPen } from "./svg-pen.js";
import { colour, paletteOf } from "./theme.js";
import { Viewport } from "./viewport.js";

const SIZE = 160;
const SWATCH = 24;

/** @param {Picture} picture */
export function thumbnail({ side, drawing }) {
  const viewport = new Viewport();
  viewport.setBoard(side, side);
  viewport.setSize(SIZE, SIZE, { left: 1, top: 1, rest: 1 });
  viewport.fit();
  const { picture, pen } = svgPen(SIZE, SIZE);
  paintDrawing(pen, drawing, viewport);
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
