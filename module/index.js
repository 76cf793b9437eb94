/**
 * The published module. `index.d.ts` documents it.
 * @import * as Lab from "./index.d.ts"
 * @import { CallName, Entries, Request } from "./wasm/solver.js"
 */

import { unpackBoards } from "./boards.js";
import { load, loaded } from "./load.js";

export { openSolver } from "./open-solver.js";

/** @type {typeof Lab.init} */
export async function init(source) {
  await load(source);
}

/** @type {(name: CallName, first: unknown, second?: unknown) => any} */
const answer = (name, first, second) => loaded().answerCall(name, first, second);

/** @type {typeof Lab.reach} */
export const reach = (query) => answer("reach", query);

/** @type {typeof Lab.knightDistance} */
export const knightDistance = (query) => answer("knightDistance", query);

/** @type {typeof Lab.countKnightPaths} */
export const countKnightPaths = (query) => answer("countKnightPaths", query);

/** @type {typeof Lab.knightPath} */
export const knightPath = (query, k) => answer("knightPath", query, k);

/** @type {typeof Lab.countPlacements} */
export const countPlacements = (query) => answer("countPlacements", query);

/** @type {typeof Lab.placement} */
export const placement = (query, k) => answer("placement", query, k);

/** @type {typeof Lab.placementNumber} */
export const placementNumber = (query, columns) => answer("placementNumber", query, columns);

/** @type {typeof Lab.anyPlacement} */
export const anyPlacement = (query, seed) => answer("anyPlacement", query, seed);

/** @type {(query: unknown, options?: unknown) => any} */
export const searchEffort = (query, options) => answer("searchEffort", query, options);

/** @type {typeof Lab.parseBoards} */
export const parseBoards = (text) => unpackBoards(answer("parseBoards", text));

/** @type {typeof Lab.checkListing} */
export const checkListing = (text, options) => answer("checkListing", text, options);

/** @type {typeof Lab.listing} */
export function listing(query) {
  // Made here, so that a bad query is refused by this call and not by the first loop.
  const first = loaded().requestFor("listing", query, undefined);
  return {
    *[Symbol.iterator]() {
      /** @type {Request | null} */
      let request = first;
      while (request) {
        /** @type {Entries} */
        const { texts, next } = loaded().answerRequest(request.bytes);
        yield* texts;
        request = next;
      }
    },
  };
}
