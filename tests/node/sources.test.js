/** The command on source files: on our engines, and with the user's own tools. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { folderWith, runLine, skipWithout } from "./command-helpers.js";
import { readData } from "./helpers.js";

const learner = (name) => readData(`learners/${name}`);
const PASCAL = learner("dame.pas");

const cwd = folderWith({
  "class/1/dame.pas": PASCAL,
  "class/1/dame.out": "2 4 1 3\n",
  "class/1/dame.exe": "MZ\0",
  "class/2/dame.pas": PASCAL.replace("abs(", "("),
  "class/3/queens.py": learner("queens.py"),
  "class/4/dame.pas": PASCAL.replace("inc(total)", "inc(nr)"),
  "cal.pas": learner("cal.pas").replace("1 to 8", "1 to 7"),
  "Queens.java": learner("Queens.java"),
  "Broken.java": learner("Queens.java").replace("int total = 0;", ""),
  "reach.cs": learner("reach.cs"),
  "queens.js": `var totalNQueens = function (n, cols = []) {
    if (cols.length === n) return 1;
    let total = 0;
    for (let col = 0; col < n; col++) if (!cols.includes(col)) total += totalNQueens(n, [...cols, col]);
    return total;
  };`,
});

function tested(line, options) {
  const { status, stdout, stderr } = runLine(`test --json ${line}`, { cwd, ...options });
  assert.equal(stderr, "");
  return { status, ...JSON.parse(stdout) };
}

test("test finds the problem of a file, and leaves no file behind", () => {
  const before = readdirSync(cwd, { recursive: true });
  const { status, problem, causes } = tested("cal.pas");
  assert.deepEqual([status, problem, causes], [1, "knight", ["missing-move"]]);
  assert.equal(tested("place class/1/dame.pas").status, 0);
  assert.deepEqual(readdirSync(cwd, { recursive: true }), before);
});

test("check gives each pupil of a class a row", () => {
  const { status, stdout } = runLine("check class", { cwd });
  assert.equal(status, 1);
  assert.match(
    stdout,
    /1.dame\.pas +right +Pascal\s.*2.dame\.pas +wrong .*line 21.*3.queens\.py +right +Python\s.*4.dame\.pas +wrong .*Line 24.*2 of 4/s,
  );
});

test("a bare function in JavaScript is wrapped", () => {
  const { verdict, language, failure } = tested("queens.js");
  assert.deepEqual([verdict, language, failure.input], ["wrong", "javascript", "2"]);
});

test("Java runs on the user's tools", { skip: skipWithout("javac", "-version") }, () => {
  assert.equal(tested("Queens.java").verdict, "right");
  const { verdict, message } = tested("Broken.java");
  assert.equal(verdict, "wrong");
  assert.match(message, /Line 11: cannot find symbol/);
});

test("so does a bare method in C#", { skip: skipWithout("mcs", "--version") }, () => {
  const { verdict, problem } = tested("reach.cs");
  assert.deepEqual([verdict, problem], ["right", "reach"]);
});

test("without the tools, it says what to install and gives no verdict", () => {
  const { status, stderr } = runLine("test Queens.java", { cwd, env: { PATH: cwd } });
  assert.equal(status, 2);
  assert.match(stderr, /Install a JDK/);
});
