/** Counts queens in a new process, which pays for loading and compiling the wasm. */

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { knownCount } from "./known.js";

/**
 * The milliseconds of loading, without Node's own start, and then of the first and the second count.
 * @param {number} n
 * @returns {Promise<{loading: number, first: number, second: number}>}
 */
export async function timeInNewProcess(n) {
  const child = fork(new URL("first-count.js", import.meta.url), [String(n)]);
  const [[{ count, ...milliseconds }]] = await Promise.all([
    once(child, "message"),
    once(child, "exit"),
  ]);
  assert.equal(BigInt(count), knownCount("queen", n));
  return milliseconds;
}
