/** Counts every empty board up to a size, and sets the time beside the page's estimate of it. */

import assert from "node:assert/strict";
import { emptyBoard, newInstance } from "./instance.js";
import { knownCount } from "./known.js";
import { note } from "./table.js";
import { timeBest, timeOnce } from "./timing.js";

/** @type {["queen" | "bishop", number][]} */
const LARGEST = [
  ["queen", 19],
  ["bishop", 16],
];
/** Smaller boards are only checked. */
const LEAST_TIMED = 14;

export async function benchTotals() {
  const { call, solve } = await newInstance();
  for (const [piece, largest] of LARGEST) {
    for (let n = 1; n <= largest; n++) {
      const time = n < LEAST_TIMED ? timeOnce : timeBest;
      const { answer, milliseconds } = time(() => call("countPlacements", { piece, n }));
      assert.equal(answer, knownCount(piece, n), `${n} ${piece}s`);
      if (n < LEAST_TIMED) continue;
      const seconds = solve({ estimateCount: { query: emptyBoard(piece, n) } }).total;
      const what = `${n} ${piece}s: ${answer.toLocaleString("en")}`;
      note(what, milliseconds, `ms  estimated ${(1000 * seconds).toFixed(0)}`);
    }
  }
}
