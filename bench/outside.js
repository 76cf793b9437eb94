/**
 * Times another program that counts queens, in turns with ours. It starts afresh for every count,
 * so ours does too.
 */

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { knownCount } from "./known.js";
import { timeInNewProcess } from "./process.js";
import { note, noteTime } from "./table.js";
import { timeOnce } from "./timing.js";

const SIZES = [15, 16, 17, 18, 19, 20];
/** Short counts suffer most from a noisy machine. @param {number} n */
const turnsFor = (n) => (n < 17 ? 9 : Math.max(20 - n, 1));

/**
 * @param {string} command
 * @param {number} n
 */
function timeTheirs(command, n) {
  const line = command.replaceAll("{n}", String(n));
  const { answer, milliseconds } = timeOnce(() => execSync(line, { encoding: "utf8" }));
  const count = knownCount("queen", n);
  const numbers = answer.replaceAll(/[,_](?=\d{3}\b)/g, "").split(/\D+/);
  assert.ok(numbers.includes(String(count)), `${line} did not print ${count}, but:\n${answer}`);
  return milliseconds;
}

/** @param {string | undefined} command a shell command in which `{n}` stands for the size */
export async function benchOutside(command) {
  if (!command) return console.log("Not run: name a program with --outside 'COMMAND {n}'.");
  for (const n of SIZES) {
    /** @type {Record<string, number>[]} */
    const turns = [];
    for (let turn = 0; turn < turnsFor(n); turn++) {
      const { loading, first, second } = await timeInNewProcess(n);
      turns.push({ ours: loading + first, first, second, theirs: timeTheirs(command, n) });
    }
    const [ours, first, second, theirs] = ["ours", "first", "second", "theirs"].map((key) =>
      Math.min(...turns.map((turn) => turn[key])),
    );
    noteTime(`${n} queens, ours`, ours);
    noteTime("  theirs", theirs);
    note("  ours over theirs", ours / theirs, "x");
    if (n > 16) continue;
    note("  the same once loaded", first / theirs, "x");
    note("  the same for a second count", second / theirs, "x");
  }
}
