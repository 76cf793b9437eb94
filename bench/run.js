/**
 * Times the built solver and page, and fails only on a wrong answer.
 *
 *     npm run bench                                   the sections that docs/performance.md quotes
 *     npm run bench -- counting replay                only these
 *     npm run bench -- outside --outside 'CMD {n}'    another queens counter beside ours
 *     npm run bench -- blocked --instances DIR        CSPLib's blocked queens
 */

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../scripts/commands.js";
import { benchBlocked } from "./blocked.js";
import { benchChecking } from "./checking.js";
import { benchCommand } from "./command.js";
import { benchCosts } from "./costs.js";
import { benchCounting } from "./counting.js";
import { benchDownload } from "./download.js";
import { benchDrawing } from "./drawing.js";
import { benchKnight } from "./knight.js";
import { benchMarks } from "./marks.js";
import { benchMemory } from "./memory.js";
import { benchOutside } from "./outside.js";
import { benchPage } from "./page.js";
import { benchPrograms } from "./programs.js";
import { benchReplay } from "./replay.js";
import { benchTotals } from "./totals.js";
import { benchWatching } from "./watching.js";
import { benchWorkers } from "./workers.js";

const QUOTED = {
  totals: benchTotals,
  counting: benchCounting,
  marks: benchMarks,
  blocked: () => benchBlocked(options.instances),
  memory: benchMemory,
  outside: () => benchOutside(options.outside),
  knight: benchKnight,
  checking: benchChecking,
  programs: benchPrograms,
  watching: benchWatching,
  command: benchCommand,
  page: benchPage,
  drawing: benchDrawing,
  replay: benchReplay,
  download: benchDownload,
};
/** @type {Record<string, () => Promise<void> | void>} */
const SECTIONS = { ...QUOTED, costs: benchCosts, workers: benchWorkers };
const USAGE = `Usage: npm run bench -- [SECTION...] [--outside 'COMMAND {n}'] [--instances DIR]
Sections: ${Object.keys(SECTIONS).join(", ")}`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { outside: { type: "string" }, instances: { type: "string" } },
    });
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

const { values: options, positionals: names } = readArguments();
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) fail(`There is no section "${unknown}".\n${USAGE}`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of names.length > 0 ? names : Object.keys(QUOTED)) {
  console.log(`\n# ${name}`);
  await SECTIONS[name]();
}
