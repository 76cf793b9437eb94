/**
 * The shipped solver, as a worker has it.
 * @import { CallName } from "../module/wasm/solver.js"
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { decodeReply, encodeRequest } from "./trials.js";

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
  /** A request, run as a worker runs it. @param {object} request */
  function solve(request) {
    const task = new solver.Task(encodeRequest(request));
    const status = task.run(Number.POSITIVE_INFINITY);
    task.free();
    return "reply" in status ? decodeReply(status.reply.bytes) : assert.fail("It has not ended.");
  }
  return { solver, call, solve, megabytes: () => memory.buffer.byteLength / 1e6 };
}
