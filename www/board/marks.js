/**
 * How each mark and line looks. `crates/protocol/src/mark.rs` says what they mean.
 * @import { LineStyle, Mark } from "../../generated/page/page.js"
 */

import { BISHOP, circle, KNIGHT, QUEEN, ROOK } from "./pieces.js";

/**
 * Colours are names in the style sheet's theme.
 * @typedef {object} Look
 * @property {string} [tint] fills the square
 * @property {string} [shade] fills it where the mark is a map, or is too small for its shape
 * @property {"cycle" | "ramp"} [heat] fills a map's square by its value instead
 * @property {string} [outline] a shape in a 24 x 24 box
 * @property {string} [carving] fine lines on that shape
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {string} [digits] the colour in which its value is written
 * @property {boolean} [isTally] whether its value matters for its size more than for its digits
 * @property {"shares" | "yields" | "wins"} [withNumber] on a map's number it shrinks, goes, or stays alone
 * @property {boolean} [isOnTop] whether it is drawn over lines
 * @property {Look} [emblem] what differs in the legend, where a small shape would be lost
 * @property {number} [speck] its least size in pixels when squares are too small for shapes
 */

/** @param {number} radius */
const disc = (radius) => circle(12, 12, radius);
const CROSS = "M7.5 7.5l9 9M16.5 7.5l-9 9";
const SMALL_CROSS = "M10 10l4 4M14 10l-4 4";
const DIAMOND = "M12 7.5l4.5 4.5-4.5 4.5-4.5-4.5z";
const FRAME = "M1 1h22v22H1z";
const BRICKS = "M0 8h24M0 16h24M12 0v8M6 8v8M18 8v8M12 16v8";

/** @type {Look} */
const PIECE = {
  fill: "piece",
  stroke: "piece-edge",
  width: 1,
  withNumber: "shares",
  isOnTop: true,
  speck: 1.5,
};
/** @type {(piece: {outline: string}) => Look} */
const ghost = ({ outline }) => ({
  ...PIECE,
  outline,
  fill: "ghost",
  stroke: "ghost-edge",
  width: 0.7,
});

/** @type {Record<Mark, Look>} */
export const MARKS = {
  queen: { ...PIECE, ...QUEEN },
  rook: { ...PIECE, ...ROOK },
  bishop: { ...PIECE, ...BISHOP },
  knight: { ...PIECE, ...KNIGHT, speck: 8 },
  loneQueen: { ...PIECE, ...QUEEN, speck: 8 },
  blocked: {
    tint: "wall",
    shade: "wall",
    outline: BRICKS,
    stroke: "wall-line",
    width: 0.35,
    withNumber: "wins",
    speck: 1.5,
  },

  queenOnly: {
    outline: disc(3.8),
    fill: "blue",
    stroke: "halo",
    width: 0.9,
    withNumber: "shares",
    isOnTop: true,
    speck: 2,
  },
  king: {
    outline: DIAMOND,
    fill: "target",
    stroke: "ink",
    width: 1,
    withNumber: "shares",
    isOnTop: true,
  },
  queenOnlyCount: { heat: "ramp", digits: "ink" },

  start: { tint: "green-tint", shade: "green", speck: 12 },
  target: {
    tint: "target",
    shade: "orange",
    outline: disc(9.8),
    stroke: "orange",
    width: 1.5,
    speck: 12,
  },
  move: { outline: disc(7), fill: "blue", digits: "on-blue", withNumber: "wins", isOnTop: true },
  moveMade: {},
  onPath: {
    shade: "blue-tint",
    outline: disc(2.2),
    fill: "blue",
    withNumber: "yields",
    emblem: { outline: `M2 17l20-10${disc(3.5)}`, stroke: "blue", width: 1.5 },
  },
  distance: { heat: "cycle", digits: "ink" },
  visited: { shade: "blue-tint", digits: "ink" },
  frontier: { shade: "frontier", digits: "ink", speck: 2 },
  added: { tint: "added" },
  visitedBack: { shade: "visited-back", digits: "ink" },
  frontierBack: { shade: "frontier-back", digits: "ink", speck: 2 },
  estimate: { shade: "frontier", digits: "ink", speck: 2 },
  reached: { tint: "blue-tint", shade: "blue-tint" },
  waiting: { tint: "frontier", shade: "frontier", speck: 2 },
  entered: { shade: "blue-tint", digits: "ink" },

  pinned: { tint: "green-tint", shade: "green", speck: 3 },
  forbidden: {
    tint: "wall",
    shade: "wall",
    outline: CROSS,
    stroke: "wall-line",
    width: 1.4,
    withNumber: "wins",
    speck: 1.5,
  },
  ruledOut: {
    outline: disc(1.7),
    fill: "shade-line",
    withNumber: "yields",
    emblem: { outline: disc(3) },
  },
  attacked: {},
  wrong: { tint: "red-veil", outline: FRAME, stroke: "red", width: 2, isOnTop: true, speck: 4 },
  completion: { outline: disc(7), stroke: "green", width: 1.6 },
  conflict: { tint: "red-tint", shade: "red", speck: 4 },
  usage: { isTally: true, heat: "ramp", digits: "ink" },
  trying: { outline: disc(7), stroke: "blue", width: 2.2 },
  rejected: { outline: CROSS, stroke: "red", width: 2.4, isOnTop: true },
  tried: {
    outline: SMALL_CROSS,
    stroke: "shade-line",
    width: 0.9,
    emblem: { outline: CROSS, width: 1.5 },
  },
  exhausted: { tint: "red-veil" },
  closed: { tint: "shade", outline: SMALL_CROSS, stroke: "shade-line", width: 0.9 },
  justClosed: { tint: "shade", outline: CROSS, stroke: "red", width: 1.6 },
  chosenRow: { tint: "blue-tint" },
  openCount: { outline: disc(7), fill: "blue", digits: "on-blue" },
  attackers: { isTally: true, heat: "ramp", digits: "ink" },
  given: { tint: "blue-tint", shade: "blue", speck: 3 },
  hinted: { outline: disc(10.2), stroke: "green", width: 2.2, isOnTop: true, speck: 8 },
  queenTakenBack: ghost(QUEEN),
  rookTakenBack: ghost(ROOK),
  bishopTakenBack: ghost(BISHOP),
};

/**
 * Widths, dashes and the gap left at each end are in squares, and the least width in pixels.
 * @type {Record<LineStyle, {colour: string, width: number, least?: number, dash?: number, gap?: number}>}
 */
export const LINES = {
  path: { colour: "blue", width: 0.085 },
  sketch: { colour: "blue", width: 0.2, least: 4 },
  moves: { colour: "blue", width: 0.022, least: 1 },
  preview: { colour: "ink", width: 0.05, dash: 0.12 },
  attack: { colour: "blue", width: 0.045 },
  conflict: { colour: "red", width: 0.06, gap: 0.36 },
  reason: { colour: "red", width: 0.025, gap: 0.2 },
};
