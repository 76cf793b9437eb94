/** Fetches and compiles the solver once, for the page and all its workers. */

import start from "../../module/wasm/solver.js";
import wasmUrl from "../../module/wasm/solver_bg.wasm?url";

/** @type {WebAssembly.Module} */
export let compiled;

/** The page's own instance only reads links and names squares; workers do the solving. */
export async function loadSolver() {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Not streamed, since that needs a content type which some static hosts do not send.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await start({ module_or_path: compiled });
}
