/** Fetches and compiles the solver once, for this thread and all its workers. */

import start, * as solver from "./wasm/solver.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
let isLoaded = false;

/**
 * One of Node's own modules. Its name is a variable, so that bundlers leave the import alone.
 * @param {string} name
 */
export const importFromNode = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);

/** The server had an answer, but not the file. */
export class DownloadError extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`The solver could not be loaded: the server answered ${status}.`);
    this.status = status;
  }
}

/** @returns {Promise<BufferSource>} */
async function readWasm() {
  const url = new URL("./wasm/solver_bg.wasm", import.meta.url);
  if (url.protocol === "file:") return (await importFromNode("node:fs/promises")).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new DownloadError(response.status);
  // Not streamed, since that needs a content type which some static hosts do not send.
  return response.arrayBuffer();
}

async function compileAndStart() {
  const compiled = await WebAssembly.compile(await readWasm());
  await start({ module_or_path: compiled });
  isLoaded = true;
  return compiled;
}

/** After a failure, the next call tries again. */
export function load() {
  loading ??= compileAndStart().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string} message */
export const invalidInput = (message) =>
  Object.assign(new Error(message), { code: "invalid-input" });

/** This thread's solver. */
export function loaded() {
  if (isLoaded) return solver;
  throw invalidInput("The solver is not loaded yet: call `await init()` first.");
}
