/** Everything that can stand on a square: how it looks, what it is called, and its letter in text. */

import { mdiChessBishop, mdiChessKnight, mdiChessQueen, mdiChessRook } from "@mdi/js";

/**
 * @typedef {object} Mark
 * @property {string} name in a square's accessible name, followed by its value if it has one
 * @property {string} [legend] in the legend, if that differs; empty to leave it out
 * @property {string} [symbol] in a text copy of the board
 * @property {string} [tint] the theme colour that fills the square
 * @property {"cycle" | "ramp"} [heat] fills the square by its value instead
 * @property {string} [outline] a shape in a 24 x 24 box
 * @property {string} [fill] the shape's theme colours
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {string} [digits] the theme colour in which its value is written
 * @property {boolean} [isBare] whether its value is left out of its name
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
 * @param {string} name
 * @param {string} outline
 * @param {string} symbol
 * @returns {Mark}
 */
const piece = (name, outline, symbol) => ({
  name,
  legend: "",
  symbol,
  outline,
  fill: "piece",
  stroke: "piece-edge",
  width: 1.2,
  isSolid: true,
  isOnTop: true,
  speck: 1.5,
});

/** @param {Mark} mark */
const mark = (mark) => mark;

export const MARKS = {
  queen: piece("queen", mdiChessQueen, "Q"),
  rook: piece("rook", mdiChessRook, "R"),
  bishop: piece("bishop", mdiChessBishop, "B"),
  knight: mark({ ...piece("knight", mdiChessKnight, "N"), speck: 8 }),
  loneQueen: mark({ ...piece("queen", mdiChessQueen, "Q"), speck: 8 }),
  blocked: mark({
    name: "blocked",
    symbol: "#",
    tint: "wall",
    outline: HATCH,
    stroke: "wall-line",
    width: 0.6,
    speck: 1.5,
  }),

  queenOnly: mark({
    name: "queen only",
    symbol: "o",
    tint: "blue-wash",
    outline: circle(3.4),
    fill: "blue",
    isSolid: true,
    speck: 2,
  }),
  king: mark({
    name: "king and queen",
    symbol: "+",
    tint: "orange-wash",
    outline: DIAMOND,
    stroke: "orange",
    width: 1.5,
    isSolid: true,
  }),
  queenOnlyCount: mark({
    name: "count",
    legend: "queen-only count from there",
    heat: "ramp",
    digits: "ink",
  }),

  start: mark({
    name: "start",
    symbol: "S",
    tint: "green-wash",
    outline: FRAME,
    stroke: "green",
    width: 1.4,
    speck: 12,
  }),
  target: mark({
    name: "target",
    symbol: "T",
    tint: "orange-wash",
    outline: circle(9.8),
    stroke: "orange",
    width: 1.8,
    speck: 12,
  }),
  move: mark({
    name: "move",
    outline: circle(8),
    fill: "blue",
    digits: "on-blue",
    isSolid: true,
    isOnTop: true,
  }),
  moveMade: mark({ name: "move", legend: "" }),
  onPath: mark({
    name: "on a shortest path",
    isBare: true,
    symbol: "o",
    tint: "blue-wash",
    outline: FRAME,
    stroke: "blue",
    width: 0.7,
  }),
  distance: mark({
    name: "distance",
    legend: "moves from the start",
    heat: "cycle",
    digits: "ink",
  }),
  visited: mark({ name: "visited, distance", legend: "visited", tint: "blue-wash", digits: "ink" }),
  frontier: mark({
    name: "in the queue, distance",
    legend: "frontier, in the queue",
    tint: "orange-wash",
    outline: LARGE_DIAMOND,
    stroke: "orange",
    width: 0.9,
    digits: "ink",
  }),
  added: mark({ name: "just queued", outline: FRAME, stroke: "orange", width: 2 }),

  pinned: mark({
    name: "pinned",
    tint: "green-wash",
    outline: FRAME,
    stroke: "green",
    width: 1,
    speck: 3,
  }),
  forbidden: mark({
    name: "forbidden",
    symbol: "*",
    tint: "wall",
    outline: CROSS,
    stroke: "wall-line",
    width: 1.6,
    isSolid: true,
    speck: 1.5,
  }),
  ruledOut: mark({
    name: "attacked",
    isBare: true,
    legend: "ruled out by a pin",
    tint: "shade",
    outline: HATCH,
    stroke: "shade-line",
    width: 0.18,
  }),
  attacked: mark({ name: "attacked", legend: "", tint: "blue-wash" }),
  conflict: mark({
    name: "in conflict",
    tint: "red-wash",
    outline: circle(11),
    stroke: "red",
    width: 1.4,
    speck: 4,
  }),
  usage: mark({
    name: "solutions using it:",
    legend: "solutions using the square",
    isTally: true,
    heat: "ramp",
    digits: "ink",
  }),
  trying: mark({
    name: "being tried",
    tint: "blue-wash",
    outline: circle(7),
    stroke: "blue",
    width: 1.6,
  }),
  rejected: mark({
    name: "rejected",
    symbol: "x",
    tint: "red-wash",
    outline: CROSS,
    stroke: "red",
    width: 2,
    isOnTop: true,
  }),
  tried: mark({
    name: "already tried",
    outline: "M10 10l4 4M14 10l-4 4",
    stroke: "shade-line",
    width: 1,
  }),
  exhausted: mark({
    name: "row exhausted",
    tint: "red-wash",
    outline: "M8 12h8",
    stroke: "red",
    width: 1.6,
  }),
  takenBack: mark({
    name: "taken back",
    tint: "orange-wash",
    outline: "M12 17V7M7.5 11.5L12 7l4.5 4.5",
    stroke: "orange",
    width: 1.8,
  }),
};

/**
 * Widths, dashes and the gap left at each end are in squares.
 * @type {Record<import("./scene").Line["style"], {colour: string, width: number, dash: number, gap?: number}>}
 */
export const LINES = {
  path: { colour: "blue", width: 0.075, dash: 0 },
  preview: { colour: "ink", width: 0.05, dash: 0.12 },
  attack: { colour: "blue", width: 0.035, dash: 0 },
  conflict: { colour: "red", width: 0.06, dash: 0, gap: 0.36 },
  reason: { colour: "red", width: 0.025, dash: 0, gap: 0.3 },
};
