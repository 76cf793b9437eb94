/**
 * The wasm file that only the benchmark and the tests use. It is built as the shipped one is.
 * @import { PlacementQuery } from "../module/index.d.ts"
 */

import { readFileSync } from "node:fs";
import * as trials from "../generated/trials/trials.js";

trials.initSync({
  module: readFileSync(new URL("../generated/trials/trials_bg.wasm", import.meta.url)),
});

/** A request is written as `SolverRequest` in `crates/protocol` has it, and goes to the shipped solver. */
export const { encodeRequest, encodeCheck, decodeReply } = trials;

/** @param {PlacementQuery} query */
export const inFull = (query) => ({ pinned: [], forbidden: [], ...query });

/** @type {(query: PlacementQuery, index: number, of: number) => Uint8Array} */
export const shareRequest = (query, index, of) =>
  encodeRequest({ CountShare: { query: inFull(query), index, of } });

/** @param {PlacementQuery} query */
export const countPlainly = (query) => trials.countPlainly(inFull(query));

/** @type {(query: PlacementQuery, skip: number) => number[] | null} */
export const walkPlainly = (query, skip) => trials.walkPlainly(inFull(query), skip);

export const { countingTrials, listingTrials } = trials;
