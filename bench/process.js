/** Counts queens in a new process, which pays for loading and compiling the wasm. */

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { knownCount } from "./known.js";

/**
 * The milliseconds from before loading until the answer, without Node's own start.
 * @param {number} n
 * @returns {Promise<number>}
 */
export async function timeInNewProcess(n) {
  const child = fork(new URL("first-count.js", import.meta.url), [String(n)]);
  const [[{ count, milliseconds }]] = await Promise.all([
    once(child, "message"),
    once(child, "exit"),
  ]);
  assert.equal(BigInt(count), knownCount("queen", n));
  return milliseconds;
}
