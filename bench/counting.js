/**
 * The counters against plain recursion, both in the shipped wasm on one thread.
 * @import { PlacementQuery, Square } from "../module/index.d.ts"
 */

import assert from "node:assert/strict";
import { countPlacements, init, placement } from "../module/index.js";
import { countPlainly, walkPlainly } from "../module/wasm/solver.js";
import { knownCount } from "./known.js";
import { atLeast, note } from "./table.js";
import { timeBest } from "./timing.js";

/** Pins at the top, in the middle and at the bottom leave plain recursion very different trees. */
const PIN_PAIRS = ["1,4 2,9", "4,6 11,9", "15,3 16,12"];

/** @type {(n: number) => PlacementQuery} */
const queens = (n) => ({ piece: "queen", n });

/**
 * Times both ways, and returns the answer, on which they must agree.
 * @template T
 * @param {string} what
 * @param {() => T} fast
 * @param {() => T} plain
 * @param {number} speedUp the target
 */
function race(what, fast, plain, speedUp) {
  const [ours, theirs] = [timeBest(fast), timeBest(plain)];
  assert.deepEqual(ours.answer, theirs.answer, what);
  note(what, ours.milliseconds, "ms");
  note("  plain recursion", theirs.milliseconds, "ms");
  atLeast("  speed-up", theirs.milliseconds / ours.milliseconds, "x", speedUp);
  return ours.answer;
}

export async function benchCounting() {
  await init();
  /** @type {(what: string, query: PlacementQuery, speedUp: number) => bigint} */
  const raceCount = (what, query, speedUp) =>
    race(
      what,
      () => countPlacements(query),
      () => countPlainly(query),
      speedUp,
    );
  /** @type {(what: string, query: PlacementQuery, k: number, speedUp: number) => void} */
  const raceTo = (what, query, k, speedUp) =>
    race(
      what,
      () => placement(query, k),
      () => walkPlainly(query, k - 1),
      speedUp,
    );

  // The engine swaps in optimised code only between calls, so the long plain runs need a warm-up.
  timeBest(() => [countPlainly(queens(9)), walkPlainly(queens(9), 300)]);

  assert.equal(raceCount("16 queens", queens(16), 30), knownCount("queen", 16));
  for (const pair of PIN_PAIRS) {
    const pinned = pair
      .split(" ")
      .map((square) => /** @type {Square} */ (JSON.parse(`[${square}]`)));
    raceCount(`16 queens, pinned at ${pair}`, { ...queens(16), pinned }, 4);
  }
  raceTo("15 queens, solution 1,000,000", queens(15), 1_000_000, 4);
  raceTo("32 queens, first solution in order", queens(32), 1, 1);

  const forbidden = timeBest(() => countPlacements({ ...queens(16), forbidden: [[3, 5]] }));
  note("16 queens, one square forbidden", forbidden.milliseconds, "ms");
  note("34 queens, first solution", timeBest(() => placement(queens(34), 1)).milliseconds, "ms");

  const ours = timeBest(() => countPlacements({ piece: "bishop", n: 16 }));
  const plain = timeBest(() => countPlainly({ piece: "bishop", n: 12 }));
  assert.equal(ours.answer, knownCount("bishop", 16));
  assert.equal(plain.answer, knownCount("bishop", 12));
  note("16 bishops", ours.milliseconds, "ms");
  note("  plain recursion on 12 bishops", plain.milliseconds, "ms");
  atLeast("  speed-up", plain.milliseconds / ours.milliseconds, "x", 1);
}
