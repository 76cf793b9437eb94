/** The published module. `index.d.ts` documents it. */

import start, * as solver from "./wasm/solver.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

async function load() {
  const url = new URL("./wasm/solver_bg.wasm", import.meta.url);
  // Node cannot fetch a file. The name is a variable so that bundlers leave the import alone.
  const files = "node:fs/promises";
  const source =
    url.protocol === "file:"
      ? (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url)
      : url;
  await start({ module_or_path: source });
  isLoaded = true;
}

/** @type {typeof import("./index.d.ts").init} */
export function init() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

function loaded() {
  if (isLoaded) return solver;
  const message = "The solver is not loaded yet: call `await init()` first.";
  throw Object.assign(new Error(message), { code: "invalid-input" });
}

/** @type {typeof import("./index.d.ts").reach} */
export const reach = (query) => loaded().reach(query);

/** @type {typeof import("./index.d.ts").knightDistance} */
export const knightDistance = (query) => loaded().knightDistance(query);

/** @type {typeof import("./index.d.ts").countKnightPaths} */
export const countKnightPaths = (query) => loaded().countKnightPaths(query);

/** @type {typeof import("./index.d.ts").knightPath} */
export const knightPath = (query, k) => loaded().knightPath(query, k);

/** @type {typeof import("./index.d.ts").countPlacements} */
export const countPlacements = (query) => loaded().countPlacements(query);

/** @type {typeof import("./index.d.ts").placement} */
export const placement = (query, k) => loaded().placement(query, k);

/** @type {typeof import("./index.d.ts").placementNumber} */
export const placementNumber = (query, columns) => loaded().placementNumber(query, columns);

/** @type {typeof import("./index.d.ts").anyPlacement} */
export const anyPlacement = (query, seed) => loaded().anyPlacement(query, seed);

/** @type {typeof import("./index.d.ts").parseBoards} */
export const parseBoards = (text) => loaded().parseBoards(text);

/** @type {typeof import("./index.d.ts").listing} */
export function listing(query) {
  // Made here, so that a bad query is refused by this call and not by the first loop.
  const original = new (loaded().ListingReader)(query);
  return {
    *[Symbol.iterator]() {
      const reader = original.reopen();
      try {
        for (let entry = reader.read(); entry !== undefined; entry = reader.read()) yield entry;
      } finally {
        reader.free();
      }
    },
  };
}
