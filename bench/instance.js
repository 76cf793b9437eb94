/** The shipped solver, with the calls that the published module leaves out. */

import { readFileSync } from "node:fs";

const FOLDER = new URL("../module/wasm/", import.meta.url);
const compiled = new WebAssembly.Module(readFileSync(new URL("solver_bg.wasm", FOLDER)));
let instances = 0;

/** An instance with a memory of its own, as a worker has. That memory never shrinks. */
export async function newInstance() {
  /** @type {typeof import("../module/wasm/solver.js")} */
  const solver = await import(new URL(`solver.js?${instances++}`, FOLDER).href);
  const { memory } = solver.initSync({ module: compiled });
  return { solver, megabytes: () => memory.buffer.byteLength / 1e6 };
}

/**
 * Runs a task to its end, and returns its answer.
 * @param {import("../module/wasm/solver.js").Task} task
 */
export function finish(task) {
  const { answer } = task.run(Number.POSITIVE_INFINITY);
  task.free();
  return answer;
}
