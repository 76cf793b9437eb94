/**
 * Settles blocked queens: the `.param` files of CSPLib's problem 080, which are not part of this project.
 * @import { Square } from "../module/index.d.ts"
 */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { anyPlacement, init, placementNumber } from "../module/index.js";
import { note, noteTime } from "./table.js";
import { median, timeOnce } from "./timing.js";

/** @param {string | undefined} folder */
export async function benchBlocked(folder) {
  if (!folder) return console.log("Not run: name a folder of instances with --instances DIR.");
  await init();
  const names = readdirSync(folder).filter((name) => /^[^.].*\.param$/.test(name));
  const runs = names.map((name) => {
    const [n, ...numbers] = (readFileSync(join(folder, name), "utf8").match(/\d+/g) ?? []).map(
      Number,
    );
    /** @type {Square[]} */
    const forbidden = numbers.flatMap((row, at) => (at % 2 === 0 ? [[row, numbers[at + 1]]] : []));
    const run = timeOnce(() => anyPlacement({ piece: "queen", n, forbidden }));
    const pinned = run.answer?.map((col, row) => /** @type {Square} */ ([row + 1, col]));
    if (run.answer)
      assert.equal(placementNumber({ piece: "queen", n, forbidden, pinned }, run.answer), 1n, name);
    return run;
  });
  const times = runs.map(({ milliseconds }) => milliseconds);
  note(
    `Of ${runs.length} instances, those with a solution`,
    runs.filter(({ answer }) => answer).length,
    "",
  );
  noteTime(
    "All together",
    times.reduce((sum, time) => sum + time, 0),
  );
  noteTime("The median", median(times));
  noteTime("The slowest", Math.max(...times));
  note("Those that take over a second", times.filter((time) => time > 1000).length, "");
}
