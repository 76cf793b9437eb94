/** The command: its start, what it costs to cut a count into parts, and the memory of a listing. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../scripts/commands.js";
import { knownCount } from "./known.js";
import { note, noteTime } from "./table.js";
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
function timeCount(lines) {
  const { answer, milliseconds } = timeOnce(() => lines.map((line) => BigInt(run(line).firstLine)));
  assert.equal(
    answer.reduce((sum, part) => sum + part),
    knownCount("queen", 18),
  );
  return milliseconds;
}

export function benchCommand() {
  noteTime("reach, which needs no worker", timeBest(() => run("reach")).milliseconds);
  noteTime("knight, which starts one", timeBest(() => run("knight")).milliseconds);
  noteTime("count of 18 queens on one worker", timeCount(["count --n 18 --workers 1"]));
  noteTime("count of 18 queens on every core", timeCount(["count --n 18"]));
  const parts = Array.from(
    { length: PARTS },
    (_, index) => `count --n 18 --part ${index + 1}/${PARTS}`,
  );
  noteTime(`The same in ${PARTS} parts, one after another`, timeCount(parts));

  const { answer, milliseconds } = timeOnce(() => run("list --piece rook --n 10", "ignore"));
  noteTime("list of 10 rooks, 823 MB", milliseconds);
  note("  memory", answer.megabytes, "MB");
}
