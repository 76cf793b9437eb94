/**
 * The board as a grid of letters. A placement copied so can be pasted back.
 * @import { Board } from "../board/board.js"
 * @import { Window } from "../board/scene"
 */

import { MARKS } from "../board/marks.js";

const MOST_SQUARES = 10_000;

/**
 * The whole board if it is small, or else the part in view; `null` if that is too large as well.
 * @param {Board} board
 */
export function boardAsText({ scene, viewport }) {
  /** @type {Window} */
  const whole = {
    corner: [1n, 1n],
    rows: Number(scene.rows ?? Infinity),
    cols: Number(scene.cols ?? Infinity),
  };
  const window = [whole, viewport.window()].find(({ rows, cols }) => rows * cols <= MOST_SQUARES);
  if (!window) return null;
  const grid = Array.from({ length: window.rows }, () => Array(window.cols).fill("."));
  let width = 1;
  for (const layer of scene.layers) {
    const mark = MARKS[layer.mark];
    layer.each(window, (down, right, value) => {
      const symbol = mark.digits && !mark.isTally ? `${value}` : mark.symbol;
      if (!symbol) return;
      grid[down][right] = symbol;
      width = Math.max(width, symbol.length);
    });
  }
  return grid.map((row) => `${row.map((symbol) => symbol.padStart(width)).join(" ")}\n`).join("");
}
