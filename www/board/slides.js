/**
 * Makes pieces slide from their last squares to their new ones.
 * @import { Motion, Square } from "../../generated/page/page.js"
 */

import { reducedMotion } from "../ui/motion.js";

const MILLISECONDS = 170;
/** A piece that goes further than this many squares is not seen to travel anyway. */
const FARTHEST = 130;

export class Slides {
  /** @type {Map<string, Square>} */
  #pieces = new Map();
  /** For each square that a piece is sliding to: from where, and since when. */
  #moves = /** @type {Map<string, {lag: number[], began: number}>} */ (new Map());

  /** @param {Motion} motion */
  follow(motion) {
    const pieces = new Map(motion.pieces);
    const moves = new Map();
    for (const [name, square] of pieces) {
      const before = this.#pieces.get(name);
      if (!before || reducedMotion.matches) continue;
      const left = this.lagOf(...before) ?? [0, 0];
      const lag = left.map((part, axis) => part + Number(before[axis] - square[axis]));
      const move =
        `${before}` === `${square}`
          ? this.#moves.get(`${square}`)
          : { lag, began: performance.now() };
      if (move && Math.hypot(...lag) < FARTHEST) moves.set(`${square}`, move);
    }
    this.#pieces = pieces;
    this.#moves = moves;
  }

  get isMoving() {
    return [...this.#moves.values()].some(({ began }) => performance.now() - began < MILLISECONDS);
  }

  /** @type {import("./paint.js").Lag} */
  lagOf = (row, col) => {
    const move = this.#moves.get(`${row},${col}`);
    if (!move) return undefined;
    const left = Math.max(0, 1 - (performance.now() - move.began) / MILLISECONDS) ** 3;
    return [move.lag[0] * left, move.lag[1] * left];
  };
}
