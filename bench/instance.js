/**
 * The shipped solver, with the calls that the published module leaves out.
 * @import { CallName, Piece, Request } from "../module/wasm/solver.js"
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const FOLDER = new URL("../module/wasm/", import.meta.url);
const compiled = new WebAssembly.Module(readFileSync(new URL("solver_bg.wasm", FOLDER)));
let instances = 0;

/** An instance with a memory of its own, as a worker has. That memory never shrinks. */
export async function newInstance() {
  /** @type {typeof import("../module/wasm/solver.js")} */
  const solver = await import(new URL(`solver.js?${instances++}`, FOLDER).href);
  const { memory } = solver.initSync({ module: compiled });
  /** A published call, answered by this instance. @type {(name: CallName, query: unknown, second?: unknown) => any} */
  const call = (name, query, second) => solver.answerCall(name, query, second);
  /** A request, run as a worker runs it. @param {Request} request */
  function solve(request) {
    const task = new solver.Task(request);
    const status = task.run(Number.POSITIVE_INFINITY);
    task.free();
    return "answer" in status ? status.answer : assert.fail("The request was refused.");
  }
  return { solver, call, solve, megabytes: () => memory.buffer.byteLength / 1e6 };
}

/**
 * The query of a request for a board with nothing pinned or forbidden.
 * @param {Piece} piece
 * @param {number} n
 */
export function emptyBoard(piece, n) {
  return { piece, n: BigInt(n), pinned: new BigInt64Array(), forbidden: new BigInt64Array() };
}
