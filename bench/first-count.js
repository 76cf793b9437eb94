/** The other end of `process.js`: loads the module, counts once and reports. */

import { countPlacements, init } from "../module/index.js";

const start = performance.now();
await init();
const count = countPlacements({ piece: "queen", n: Number(process.argv[2]) });
process.send?.({ count: String(count), milliseconds: performance.now() - start });
