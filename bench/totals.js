/** Counts every empty board up to a size. */

import assert from "node:assert/strict";
import { newInstance } from "./instance.js";
import { knownCount } from "./known.js";
import { noteTime } from "./table.js";
import { timeBest, timeOnce } from "./timing.js";

/** @type {["queen" | "bishop", number][]} */
const LARGEST = [
  ["queen", 19],
  ["bishop", 16],
];
/** Smaller boards are only checked. */
const LEAST_TIMED = 14;

export async function benchTotals() {
  const { call } = await newInstance();
  for (const [piece, largest] of LARGEST) {
    for (let n = 1; n <= largest; n++) {
      const time = n < LEAST_TIMED ? timeOnce : timeBest;
      const { answer, milliseconds } = time(() => call("countPlacements", { piece, n }));
      assert.equal(answer, knownCount(piece, n), `${n} ${piece}s`);
      if (n >= LEAST_TIMED) noteTime(`${n} ${piece}s`, milliseconds);
    }
  }
}
