/**
 * @import { ParsedBoard } from "./index.d.ts"
 */

/**
 * Makes the objects that `parseBoards` returns out of the solver's two flat lists.
 * @param {{sizes: Uint32Array, squares: Uint32Array}} parsed
 * @returns {ParsedBoard[]}
 */
export function unpackBoards({ sizes, squares }) {
  let next = 0;
  /** @param {number} count */
  function takeSquares(count) {
    /** @type {[number, number][]} */
    const taken = [];
    for (; taken.length < count; next += 2) taken.push([squares[next], squares[next + 1]]);
    return taken;
  }
  return Array.from({ length: sizes.length / 3 }, (_, board) => ({
    n: sizes[3 * board],
    pieces: takeSquares(sizes[3 * board + 1]),
    forbidden: takeSquares(sizes[3 * board + 2]),
  }));
}
