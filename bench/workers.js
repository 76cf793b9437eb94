/**
 * What a second worker gains on each kind of long work.
 * @import { Request } from "../module/wasm/solver.js"
 */

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Job } from "../module/job.js";
import { openPool } from "../module/open-solver.js";
import { emptyBoard } from "./instance.js";
import { note, noteTime } from "./table.js";

/** @type {(piece: "queen" | "rook", n: number, forbidden: number[]) => ReturnType<typeof emptyBoard>} */
const board = (piece, n, forbidden) => ({
  ...emptyBoard(piece, n),
  forbidden: BigInt64Array.from(forbidden, BigInt),
});

/** Forbidden squares that hang together, so that only Glynn's formula counts round them. @param {number} n */
function tangledRooks(n) {
  const rows = Array.from({ length: n }, (_, row) => row);
  const squares = rows.flatMap((row) => [1, 2, 5].map((step) => [row + 1, ((row + step) % n) + 1]));
  return board("rook", n, squares.flat());
}

/** @type {(query: ReturnType<typeof emptyBoard>, number: bigint, isDistinct?: boolean) => Request} */
const solution = (query, number, isDistinct = false) => ({
  placement: { query, number, isDistinct, shortcuts: { total: null, known: null } },
});

/** @type {Record<string, Request>} */
const WORK = {
  "19 queens, counted": { countPlacements: { query: emptyBoard("queen", 19) } },
  "15 queens, one square forbidden, distinct": {
    countDistinct: { query: board("queen", 15, [3, 5]), total: 2_100_000n },
  },
  "16 queens, counted by square": { countBySquare: { query: emptyBoard("queen", 16) } },
  "22 rooks, counted by square": { countBySquare: { query: tangledRooks(22) } },
  "25 rooks, solution 10^23": solution(tangledRooks(25), 10n ** 23n),
  "18 queens, solution 100 million": solution(emptyBoard("queen", 18), 100_000_000n),
  "16 queens, distinct solution 800,000": solution(emptyBoard("queen", 16), 800_000n, true),
  "33 queens, solution 7,000": solution(emptyBoard("queen", 33), 7000n),
  "34 queens, first solution": solution(emptyBoard("queen", 34), 1n),
};

/**
 * Solves the work called `name` in a new process. Starting the workers is part of the time.
 * @param {string} name
 * @param {number} workers
 * @returns {Promise<{answer: string, milliseconds: number}>}
 */
async function timeInProcess(name, workers) {
  const child = fork(fileURLToPath(import.meta.url), [name, String(workers)]);
  const [[result]] = await Promise.all([once(child, "message"), once(child, "exit")]);
  return result;
}

export async function benchWorkers() {
  for (const name of Object.keys(WORK)) {
    const [one, two] = [await timeInProcess(name, 1), await timeInProcess(name, 2)];
    assert.equal(two.answer, one.answer, name);
    noteTime(`${name}, one worker`, one.milliseconds);
    note("  speed-up from a second worker", one.milliseconds / two.milliseconds, "x");
  }
}

if (process.send) {
  const [name, workers] = process.argv.slice(2);
  const pool = await openPool(Number(workers));
  const start = performance.now();
  const answer = String(await pool.solve(WORK[name], new Job()));
  process.send({ answer, milliseconds: performance.now() - start });
}
