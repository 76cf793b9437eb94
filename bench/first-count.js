/** The other end of `process.js`: loads the module, counts and reports. */

import { countPlacements, init } from "../module/index.js";

/** Only a count that is shorter than this is made again. */
const SHORT_MILLISECONDS = 300;

const query = /** @type {const} */ ({ piece: "queen", n: Number(process.argv[2]) });
const start = performance.now();
await init();
const loading = performance.now() - start;
const count = String(countPlacements(query));
const first = performance.now() - start - loading;
if (first < SHORT_MILLISECONDS) countPlacements(query);
const second = first < SHORT_MILLISECONDS ? performance.now() - start - loading - first : first;
process.send?.({ count, loading, first, second });
