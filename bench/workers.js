/** What a second worker gains on each kind of long work. */

import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Job } from "../module/job.js";
import { openPool } from "../module/open-solver.js";
import { note, noteTime } from "./table.js";
import { decodeReply, encodeRequest } from "./trials.js";

/** @type {(piece: string, n: number, forbidden?: number[][]) => object} */
const board = (piece, n, forbidden = []) => ({ piece, n, pinned: [], forbidden });

/** As Rust writes a big integer: its sign, and its digits of 32 bits from the lowest. @param {bigint} number */
const big = (number) => [
  1,
  [0n, 32n, 64n].map((shift) => Number(BigInt.asUintN(32, number >> shift))),
];

/** Forbidden squares that hang together, so that only Glynn's formula counts round them. @param {number} n */
function tangledRooks(n) {
  const rows = Array.from({ length: n }, (_, row) => row);
  const squares = rows.flatMap((row) => [1, 2, 5].map((step) => [row + 1, ((row + step) % n) + 1]));
  return board("rook", n, squares);
}

/** @type {(query: object, number: bigint, isDistinct?: boolean) => object} */
const solution = (query, number, isDistinct = false) => ({
  Placement: {
    query,
    number: big(number),
    is_distinct: isDistinct,
    shortcuts: { total: null, known: null },
  },
});

/** @type {Record<string, object>} */
const WORK = {
  "19 queens, counted": { CountPlacements: { query: board("queen", 19) } },
  "18 queens, one square forbidden, distinct": {
    CountDistinct: { query: board("queen", 18, [[3, 5]]), total: big(0n) },
  },
  "18 queens, counted by square": {
    CountBySquare: { query: board("queen", 18), is_distinct: false },
  },
  "22 rooks, counted by square": { CountBySquare: { query: tangledRooks(22), is_distinct: false } },
  "25 rooks, solution 10^23": solution(tangledRooks(25), 10n ** 23n),
  "18 queens, solution 100 million": solution(board("queen", 18), 100_000_000n),
  "16 queens, distinct solution 800,000": solution(board("queen", 16), 800_000n, true),
  "33 queens, solution 100,000": solution(board("queen", 33), 100_000n),
  "34 queens, first solution": solution(board("queen", 34), 1n),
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
  const answer = String(
    decodeReply(await pool.solve({ bytes: encodeRequest(WORK[name]) }, new Job())),
  );
  process.send({ answer, milliseconds: performance.now() - start });
}
