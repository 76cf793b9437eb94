/** Watching a learner's own program, on a board for which its run is cut at a million lines. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Engines } from "../module/engines/index.js";
import { ROOT } from "../scripts/commands.js";
import { ownRun } from "./own-run.js";
import { note, noteTime } from "./table.js";
import { median, timeUntilDone } from "./timing.js";

const NAMES = ["dame.pas", "queens.py", "queens.c", "queens.cpp"];
const SIZE = 11n;
const LEAPS = 300n;
/** A prime, so that the leaps go all over the run. */
const STRIDE = 611_953n;

export async function benchWatching() {
  const engines = new Engines(pathToFileURL(join(ROOT, "dist", "engines/")), 1);
  for (const name of NAMES) {
    const source = readFileSync(join(ROOT, "tests", "data", "learners", name), "utf8");
    const run = await ownRun(engines, source, { Size: SIZE });
    await run.test();
    noteTime(`${name}: until its first step shows`, await timeUntilDone(run.outline));
    const { last_step, notes } = await run.outline();
    assert.match(notes.join(), /The board shows.*cut at step/);
    noteTime("  of that, recording, with any compiling", run.recorded.milliseconds);
    note("  steps", Number(last_step) / 1e6, "million");
    note("  the trace", run.recorded.bytes / 1e6, "MB");
    note("  all the checker's memory", run.megabytes(), "MB");
    const times = [];
    for (let leap = 0n; leap < LEAPS; leap++)
      times.push(await timeUntilDone(() => run.frame((leap * STRIDE) % last_step)));
    noteTime("  any step, median", median(times));
    noteTime("  any step, slowest", Math.max(...times));
  }
  await engines.close();
}
