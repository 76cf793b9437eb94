/** The command: its start, what it costs to cut a count into parts, and the memory of a listing. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../scripts/commands.js";
import { knownCount } from "./known.js";
import { atMost, note } from "./table.js";
import { timeBest, timeOnce } from "./timing.js";

const PARTS = 4;
/** Has the process say, as it ends, the most memory that it had. */
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/**
 * @param {string} line
 * @param {"pipe" | "ignore"} output
 */
function run(line, output = "pipe") {
  const args = [
    "--import",
    REPORT_MEMORY,
    join(ROOT, "bin", "chessboard-lab.js"),
    ...line.split(" "),
  ];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", output, "pipe"],
  });
  assert.equal(status, 0, stderr);
  return { firstLine: stdout?.split("\n")[0], megabytes: Number(stderr) / 1024 };
}

/** @param {string[]} lines the counts of 18 queens, or of their parts */
function secondsToCount(lines) {
  const { answer, milliseconds } = timeOnce(() => lines.map((line) => BigInt(run(line).firstLine)));
  assert.equal(
    answer.reduce((sum, part) => sum + part),
    knownCount("queen", 18),
  );
  return milliseconds / 1000;
}

export function benchCommand() {
  note("reach, from start to end", timeBest(() => run("reach")).milliseconds, "ms");
  note("knight, which starts a worker", timeBest(() => run("knight")).milliseconds, "ms");
  note("18 queens on one worker", secondsToCount(["count --n 18 --workers 1"]), "s");
  note("18 queens on every core", secondsToCount(["count --n 18"]), "s");
  const parts = Array.from(
    { length: PARTS },
    (_, index) => `count --n 18 --part ${index + 1}/${PARTS}`,
  );
  note(`The same in ${PARTS} parts, one after another`, secondsToCount(parts), "s");

  const [short, long] = [9, 10].map((n) =>
    timeOnce(() => run(`list --piece rook --n ${n}`, "ignore")),
  );
  note("Listing 10 rooks, 823 MB", long.milliseconds / 1000, "s");
  note("  Its memory", long.answer.megabytes, "MB");
  atMost("  Over that of 9 rooks, 68 MB", long.answer.megabytes / short.answer.megabytes, "x", 1.5);
}
