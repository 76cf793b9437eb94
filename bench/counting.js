/**
 * Counts and solutions on one thread, some against plain recursion that is built in the same way.
 * @import { PlacementQuery, Square } from "../module/index.d.ts"
 */

import assert from "node:assert/strict";
import { anyPlacement, countPlacements, init, placement } from "../module/index.js";
import { knownCount } from "./known.js";
import { note, noteTime } from "./table.js";
import { timeBest } from "./timing.js";
import { countPlainly, walkPlainly } from "./trials.js";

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
 */
function race(what, fast, plain) {
  const [ours, theirs] = [timeBest(fast), timeBest(plain)];
  assert.deepEqual(ours.answer, theirs.answer, what);
  noteTime(what, ours.milliseconds);
  noteTime("  plain recursion", theirs.milliseconds);
  note("  speed-up", theirs.milliseconds / ours.milliseconds, "x");
  return ours.answer;
}

export async function benchCounting() {
  await init();
  /** @type {(what: string, query: PlacementQuery) => bigint | undefined} */
  const raceCount = (what, query) =>
    race(
      what,
      () => countPlacements(query),
      () => countPlainly(query),
    );
  /** @type {(what: string, query: PlacementQuery, k: number) => void} */
  const raceTo = (what, query, k) =>
    race(
      what,
      () => placement(query, k),
      () => walkPlainly(query, k - 1),
    );

  // The engine swaps in optimised code only between calls, so the long plain runs need a warm-up.
  timeBest(() => [countPlainly(queens(9)), walkPlainly(queens(9), 300)]);

  assert.equal(raceCount("16 queens", queens(16)), knownCount("queen", 16));
  for (const pair of PIN_PAIRS) {
    const pinned = pair
      .split(" ")
      .map((square) => /** @type {Square} */ (JSON.parse(`[${square}]`)));
    raceCount(`16 queens, pinned at ${pair}`, { ...queens(16), pinned });
  }
  raceTo("15 queens, solution 1,000,000", queens(15), 1_000_000);
  raceTo("32 queens, first solution in order", queens(32), 1);

  const first = timeBest(() => placement(queens(34), 1));
  assertSolves(first.answer, 34);
  noteTime("34 queens, first solution in order", first.milliseconds);
  const some = timeBest(() => anyPlacement(queens(1_000_000), 1));
  assertSolves(some.answer, 1_000_000);
  noteTime("A million queens, some solution", some.milliseconds);
}

/** @type {(columns: number[] | null, n: number) => void} */
function assertSolves(columns, n) {
  assert.ok(columns?.length === n && columns.every((col) => col >= 1 && col <= n));
  for (const slope of [-1, 0, 1]) {
    assert.equal(new Set(columns.map((col, row) => col + slope * row)).size, n);
  }
}
