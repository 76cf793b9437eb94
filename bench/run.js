/**
 * Times the built solver and page against their targets, and checks every answer.
 *
 *     npm run bench                                   every section
 *     npm run bench -- counting replay                only these
 *     npm run bench -- outside --outside 'CMD {n}'    another queens counter beside ours
 */

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../scripts/commands.js";
import { benchChecking } from "./checking.js";
import { benchCommand } from "./command.js";
import { benchCosts } from "./costs.js";
import { benchCounting } from "./counting.js";
import { benchDownload } from "./download.js";
import { benchDrawing } from "./drawing.js";
import { benchKnight } from "./knight.js";
import { benchMemory } from "./memory.js";
import { benchOutside } from "./outside.js";
import { benchPool } from "./pool.js";
import { benchReplay } from "./replay.js";
import { heading, printSummary } from "./table.js";
import { benchTotals } from "./totals.js";
import { benchWorkers } from "./workers.js";

/** @type {Record<string, () => Promise<void> | void>} */
const SECTIONS = {
  counting: benchCounting,
  totals: benchTotals,
  costs: benchCosts,
  outside: () => benchOutside(options.outside),
  memory: benchMemory,
  replay: benchReplay,
  knight: benchKnight,
  checking: benchChecking,
  command: benchCommand,
  pool: benchPool,
  workers: benchWorkers,
  drawing: benchDrawing,
  download: benchDownload,
};
const USAGE = `Usage: npm run bench -- [SECTION...] [--outside 'COMMAND {n}']
Sections: ${Object.keys(SECTIONS).join(", ")}`;

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { outside: { type: "string" } } });
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const { values: options, positionals: names } = readArguments();
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) fail(`There is no section "${unknown}".\n${USAGE}`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of names.length > 0 ? names : Object.keys(SECTIONS)) {
  heading(name);
  await SECTIONS[name]();
}
printSummary();
