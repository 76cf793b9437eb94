/**
 * How each mark and line looks. `src/page/scene/mark.rs` says what they mean.
 * @import { LineStyle, Mark } from "../../generated/page.js"
 */

import { mdiChessBishop, mdiChessKnight, mdiChessQueen, mdiChessRook } from "@mdi/js";

/**
 * @typedef {object} Look
 * @property {string} [tint] the theme colour that fills the square
 * @property {"cycle" | "ramp"} [heat] fills the square by its value instead
 * @property {string} [outline] a shape in a 24 x 24 box
 * @property {string} [fill] the shape's theme colours
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {string} [digits] the theme colour in which its value is written
 * @property {boolean} [isTally] whether its value matters for its size more than for its digits
 * @property {boolean} [isSolid] whether it hides the middle of its square
 * @property {boolean} [isOnTop] whether it is drawn over lines
 * @property {number} [speck] its least size in pixels when squares are too small for shapes
 */

/** @param {number} radius */
const circle = (radius) =>
  `M${12 - radius} 12a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const CROSS = "M8 8l8 8M16 8l-8 8";
const FRAME = "M1.2 1.2h21.6v21.6H1.2z";
const DIAMOND = "M12 7.5l4.5 4.5-4.5 4.5-4.5-4.5z";
const LARGE_DIAMOND = "M12 2.5l9.5 9.5-9.5 9.5L2.5 12z";
const HATCH = "M0 8l8-8M0 16L16 0M0 24L24 0M8 24L24 8M16 24l8-8";

/**
 * @param {string} outline
 * @returns {Look}
 */
const piece = (outline) => ({
  outline,
  fill: "piece",
  stroke: "piece-edge",
  width: 1.2,
  isSolid: true,
  isOnTop: true,
  speck: 1.5,
});

/** @type {Record<Mark, Look>} */
export const MARKS = {
  queen: piece(mdiChessQueen),
  rook: piece(mdiChessRook),
  bishop: piece(mdiChessBishop),
  knight: { ...piece(mdiChessKnight), speck: 8 },
  loneQueen: { ...piece(mdiChessQueen), speck: 8 },
  blocked: { tint: "wall", outline: HATCH, stroke: "wall-line", width: 0.6, speck: 1.5 },

  queenOnly: { tint: "blue-wash", outline: circle(3.4), fill: "blue", isSolid: true, speck: 2 },
  king: { tint: "orange-wash", outline: DIAMOND, stroke: "orange", width: 1.5, isSolid: true },
  queenOnlyCount: { heat: "ramp", digits: "ink" },

  start: { tint: "green-wash", outline: FRAME, stroke: "green", width: 1.4, speck: 12 },
  target: { tint: "orange-wash", outline: circle(9.8), stroke: "orange", width: 1.8, speck: 12 },
  move: { outline: circle(8), fill: "blue", digits: "on-blue", isSolid: true, isOnTop: true },
  moveMade: {},
  onPath: { tint: "blue-wash", outline: FRAME, stroke: "blue", width: 0.7 },
  distance: { heat: "cycle", digits: "ink" },
  visited: { tint: "blue-wash", digits: "ink" },
  frontier: {
    tint: "orange-wash",
    outline: LARGE_DIAMOND,
    stroke: "orange",
    width: 0.9,
    digits: "ink",
  },
  added: { outline: FRAME, stroke: "orange", width: 2 },

  pinned: { tint: "green-wash", outline: FRAME, stroke: "green", width: 1, speck: 3 },
  forbidden: {
    tint: "wall",
    outline: CROSS,
    stroke: "wall-line",
    width: 1.6,
    isSolid: true,
    speck: 1.5,
  },
  ruledOut: { tint: "shade", outline: HATCH, stroke: "shade-line", width: 0.18 },
  attacked: { tint: "blue-wash" },
  conflict: { tint: "red-wash", outline: circle(11), stroke: "red", width: 1.4, speck: 4 },
  usage: { isTally: true, heat: "ramp", digits: "ink" },
  trying: { tint: "blue-wash", outline: circle(7), stroke: "blue", width: 1.6 },
  rejected: { tint: "red-wash", outline: CROSS, stroke: "red", width: 2, isOnTop: true },
  tried: { outline: "M10 10l4 4M14 10l-4 4", stroke: "shade-line", width: 1 },
  exhausted: { tint: "red-wash", outline: "M8 12h8", stroke: "red", width: 1.6 },
  takenBack: {
    tint: "orange-wash",
    outline: "M12 17V7M7.5 11.5L12 7l4.5 4.5",
    stroke: "orange",
    width: 1.8,
  },
};

/**
 * Widths, dashes and the gap left at each end are in squares.
 * @type {Record<LineStyle, {colour: string, width: number, dash: number, gap?: number}>}
 */
export const LINES = {
  path: { colour: "blue", width: 0.075, dash: 0 },
  preview: { colour: "ink", width: 0.05, dash: 0.12 },
  attack: { colour: "blue", width: 0.035, dash: 0 },
  conflict: { colour: "red", width: 0.06, dash: 0, gap: 0.36 },
  reason: { colour: "red", width: 0.025, dash: 0, gap: 0.3 },
};
