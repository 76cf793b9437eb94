/** The keys that work on the board, as in the ARIA grid pattern. @import { Board } from "./board.js" */

import { clamp } from "./squares.js";

/** @type {Record<string, [bigint, bigint]>} */
const ARROWS = {
  ArrowUp: [-1n, 0n],
  ArrowDown: [1n, 0n],
  ArrowLeft: [0n, -1n],
  ArrowRight: [0n, 1n],
};
/** Squares that an arrow moves with Shift. */
const LEAP = 10n;

/** @param {Board} board */
export function listenToKeyboard(board) {
  const { element, viewport, grid } = board;

  element.addEventListener("keydown", (event) => {
    const isForAnEnd = event.key === "Home" || event.key === "End";
    if (event.altKey || ((event.ctrlKey || event.metaKey) && !isForAnEnd)) return;
    const arrow = ARROWS[event.key];
    if (isForAnEnd) {
      // The infinite board has no ends, so those of the view serve.
      const [row, col] = [viewport.y, viewport.x].map((axis) => {
        const ends = viewport.isInfinite ? axis.visible() : [axis.first, axis.last];
        return ends[Number(event.key === "End")];
      });
      board.moveCursor([event.ctrlKey || event.metaKey ? row : board.cursor[0], col]);
    } else if (arrow) {
      const [row, col] = [viewport.y, viewport.x].map((axis, index) => {
        const next = board.cursor[index] + arrow[index] * (event.shiftKey ? LEAP : 1n);
        return clamp(next, axis.first, axis.last);
      });
      board.moveCursor([row, col]);
    } else if (event.key === "Enter" || event.key === " ") {
      board.click(board.cursor, event.repeat);
    } else {
      return;
    }
    event.preventDefault();
  });

  element.addEventListener("focusin", ({ target }) => {
    const square = grid.squareOf(target);
    if (!square) return;
    board.cursor = square;
    board.inspect(square);
  });
  element.addEventListener("focusout", ({ relatedTarget }) => {
    if (!grid.squareOf(relatedTarget)) board.inspect(null);
  });
}
