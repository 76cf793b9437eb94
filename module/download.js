/** Fetches and compiles the solver once, for this thread and all its workers. */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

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

/** @param {URL} url of a wasm file */
export async function compile(url) {
  if (url.protocol === "file:") {
    const { readFile } = await importFromNode("node:fs/promises");
    return WebAssembly.compile(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new DownloadError(response.status);
  // Not streamed, since that needs a content type which some static hosts do not send.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** After a failure, the next call tries again. */
export function compileSolver() {
  compiling ??= compile(new URL("./wasm/solver_bg.wasm", import.meta.url)).catch((error) => {
    compiling = undefined;
    throw error;
  });
  return compiling;
}
