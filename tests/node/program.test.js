/** `test` on real processes. `tests/command/` tests its verdicts. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { ROOT } from "../../scripts/commands.js";
import { folderWith, PATIENCE_MILLISECONDS, run, start } from "./command-helpers.js";

const PROGRAM = [process.execPath, join(ROOT, "tests", "data", "reach-program.js")];
const FAILURE = { input: "1 3 1 1", expected: "1" };

function tested(options, ...args) {
  const { stdout, status } = run([
    "test",
    "reach",
    "--json",
    ...options,
    "--",
    ...PROGRAM,
    ...args,
  ]);
  return { status, ...JSON.parse(stdout) };
}

const pidsIn = (file) => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);

/** A zombie has ended, though nobody has collected it. */
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

async function until(isSo, failure) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!isSo()) {
    assert.ok(Date.now() < deadline, failure);
    await delay(50);
  }
}

async function assertAllEnd(pidFile) {
  const pids = pidsIn(pidFile);
  assert.ok(pids.length > 0);
  await until(() => !pids.some(isRunning), `One of the processes ${pids} is still running.`);
}

test("a right program passes, and its arguments reach it untouched by any shell", () => {
  const cwd = folderWith();
  const { status, stdout } = run(
    ["test", "reach", "--", ...PROGRAM, "; echo > made", "$(echo > made)", "--help"],
    { cwd },
  );
  assert.deepEqual([status, existsSync(join(cwd, "made"))], [0, false]);
  assert.match(stdout, /^All \d+ cases pass/);
});

test("colours do not spoil an answer", () => {
  assert.equal(tested([], "colour").verdict, "right");
});

test("a program that hangs with its answers buffered is ended with its children", async () => {
  const pidFile = join(folderWith(), "pids");
  const { status, verdict, causes, failure, link, message } = tested(
    ["--timeout", "3"],
    "hang",
    pidFile,
  );
  assert.deepEqual(
    { status, verdict, causes, failure, link },
    {
      status: 1,
      verdict: "wrong",
      causes: [],
      failure: { ...FAILURE, got: "" },
      link: "#reach?rows=1&cols=3&at=1,1",
    },
  );
  assert.match(message, /time limit of 3 s/);
  await assertAllEnd(pidFile);
});

test("a crash is quoted, and a flood is cut off", () => {
  const crashed = tested([], "crash");
  assert.deepEqual([crashed.verdict, crashed.failure], ["wrong", { ...FAILURE, got: "" }]);
  assert.match(crashed.message, /exit code 1[\s\S]*index 5 is out of bounds/);
  const flooded = tested([], "flood");
  assert.deepEqual([flooded.verdict, flooded.failure.input], ["wrong", FAILURE.input]);
  assert.ok(
    flooded.failure.got.startsWith("still looking\n") && flooded.failure.got.length < 100_000,
  );
});

test("a child that a right program leaves behind holds nothing up, and is ended", async () => {
  const pidFile = join(folderWith(), "pids");
  assert.equal(tested([], "leave", pidFile).verdict, "right");
  await assertAllEnd(pidFile);
});

test("Ctrl+C ends the program and its children too", async (context) => {
  const pidFile = join(folderWith(), "pids");
  const tester = start(["test", "reach", "--timeout", "600", "--", ...PROGRAM, "hang", pidFile]);
  context.after(() => tester.kill());
  await until(() => pidsIn(pidFile).length >= 3, "The program has not started its children.");
  tester.kill("SIGINT");
  assert.deepEqual(await once(tester, "exit"), [null, "SIGINT"]);
  await assertAllEnd(pidFile);
});

test("a program that cannot be started is refused", () => {
  const cwd = folderWith({ "main.py": "print(1)" });
  for (const [program, cause] of [
    ["./none", /not found/],
    ["./main.py", /not executable/],
    ["", /could not be started/],
  ]) {
    const { status, stderr } = run(["test", "knight", "--", program], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("a program may open its streams by name, and leave any exit code", {
  skip: process.platform === "win32",
}, () => {
  const program = `
    const n = Number(fs.readFileSync("/dev/stdin", "utf8"));
    const count = (above) => above.length === n ? 1 : [...Array(n).keys()]
      .filter((col) => above.every((other, row) => ![0, above.length - row].includes(Math.abs(col - other))))
      .reduce((sum, col) => sum + count([...above, col]), 0);
    fs.writeFileSync("/dev/stdout", String(count([])));
    process.exit(13);`;
  const { status, stdout } = run(["test", "place", "--", process.execPath, "-e", program]);
  assert.deepEqual([status, /counts of queens are right/.test(stdout)], [0, true]);
});

test("a flood is the program's fault unless it may be waiting for other input", () => {
  const flood = 'for (;;) fs.writeSync(1, "1\\n".repeat(9999))';
  const statusOf = (program) =>
    run(["test", "reach", "--", process.execPath, "-e", program]).status;
  assert.deepEqual([statusOf(flood), statusOf(`fs.readFileSync(0); ${flood}`)], [1, 2]);
});
