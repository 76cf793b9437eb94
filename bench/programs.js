/** Verdicts on learners' programs, with the engines loaded, and on a class of them. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSolver } from "../module/index.js";
import { ROOT } from "../scripts/commands.js";
import { noteTime } from "./table.js";
import { median, timeOnce, timeUntilDone } from "./timing.js";

const CLASS_SIZE = 25;
const NAMES = ["dame.pas", "queens.py", "queens.c", "knight.cpp"];

/** No two are the same text, so that none is spared its compiling. @type {(name: string, copy: number) => string} */
const learner = (name, copy) =>
  readFileSync(join(ROOT, "tests", "data", "learners", name), "utf8") + "\n".repeat(copy);

/** @param {string} name */
async function benchVerdict(name) {
  const solver = await openSolver();
  const times = [];
  for (let copy = 0; copy < 4; copy++) {
    const check = async () =>
      assert.equal((await solver.checkProgram(learner(name, copy))).verdict, "right");
    times.push(await timeUntilDone(check));
  }
  await solver.close();
  noteTime(`${name}, with its engine loaded`, median(times.slice(1)));
  noteTime("  the first time", times[0]);
}

/** Every third has lost its `abs`. */
function benchClass() {
  const folder = mkdtempSync(join(tmpdir(), "chessboard-lab-"));
  const names = ["dame.pas", "queens.py", "queens.cpp"];
  for (let pupil = 0; pupil < CLASS_SIZE; pupil++) {
    const name = names[Math.floor((pupil * names.length) / CLASS_SIZE)];
    const source = learner(name, pupil);
    writeFileSync(
      join(folder, `${pupil}-${name}`),
      pupil % 3 ? source : source.replace("abs(", "("),
    );
  }
  const command = [join(ROOT, "bin", "chessboard-lab.js"), "check", folder];
  const { answer, milliseconds } = timeOnce(() => spawnSync(process.execPath, command));
  rmSync(folder, { recursive: true });
  assert.match(String(answer.stdout), /16 of 25/);
  noteTime(`A class of ${CLASS_SIZE} in three languages, with the engines' start`, milliseconds);
}

export async function benchPrograms() {
  for (const name of NAMES) await benchVerdict(name);
  benchClass();
}
