/** This thread's own instance of the solver. */

import { compileSolver } from "./download.js";
import start, * as solver from "./wasm/solver.js";

/** @type {Promise<unknown> | undefined} */
let starting;
let isLoaded = false;

/** Returns the compiled solver, for workers to start from. */
export async function load() {
  const compiled = await compileSolver();
  starting ??= start({ module_or_path: compiled });
  await starting;
  isLoaded = true;
  return compiled;
}

/** @param {string} message */
export const invalidInput = (message) =>
  Object.assign(new Error(message), { code: "invalid-input" });

export function loaded() {
  if (isLoaded) return solver;
  throw invalidInput("The solver is not loaded yet: call `await init()` first.");
}
