/**
 * Seeded boards with pins and forbidden squares.
 * @import { PlacementQuery, Square } from "../module/index.d.ts"
 * @typedef {[piece: PlacementQuery["piece"], n: number, pins: number, percentForbidden: number]} MarkedBoard
 */

import { anyPlacement } from "../module/index.js";

/** Pins come from a solution, and no square of it is forbidden. @param {MarkedBoard} board */
export function markedQuery([piece, n, pins, percentForbidden]) {
  let state = n;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  const columns = anyPlacement({ piece, n }, 1) ?? [];
  /** @type {Square[]} */
  const squares = columns.map((col, row) => [row + 1, col]);
  const pinned = Array.from(
    { length: pins },
    () => squares.splice(random() % squares.length, 1)[0],
  );
  const forbidden = columns
    .flatMap((_, row) => columns.map((_, col) => /** @type {Square} */ ([row + 1, col + 1])))
    .filter(([row, col]) => random() % 100 < percentForbidden && columns[Number(row) - 1] !== col);
  return { piece, n, pinned, forbidden };
}
