/** The command's arguments, streams and files. `tests/command/` tests what it decides. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { readManifest } from "../../scripts/commands.js";
import {
  COMMAND,
  folderWith,
  printedUntil,
  run,
  runLine,
  skipWithout,
  start,
} from "./command-helpers.js";
import { knownCounts } from "./helpers.js";

await lab.init();
const asJson = (value) =>
  JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}` : item)));

test("--json prints the module's result", () => {
  const results = {
    "reach --rows 1e18 --cols 8 --at 1,1": lab.reach({ rows: 10n ** 18n, cols: 8, at: [1, 1] }),
    "knight --from -3,-2 --to 3,5": lab.knightDistance({ from: [-3, -2], to: [3, 5] }),
    "knight --rows 3 --cols 3 --to 2,2": null,
    "count --piece rook --n 25": lab.countPlacements({ piece: "rook", n: 25 }),
    "solve --piece rook --n 5 --solution 7": lab.placement({ piece: "rook", n: 5 }, 7),
    "solve --n 100 --any 5": lab.anyPlacement({ piece: "queen", n: 100 }, 5),
    "solve --n 100 --any": lab.anyPlacement({ piece: "queen", n: 100 }),
    "solve #place?n=100&any=1": lab.anyPlacement({ piece: "queen", n: 100 }, 1),
    "count --n 5..6": [5, 6].map((n) => ({ n, count: lab.countPlacements({ piece: "queen", n }) })),
    "list --piece bishop --n 3": [...lab.listing({ piece: "bishop", n: 3 })],
  };
  for (const [line, result] of Object.entries(results)) {
    const { stdout, stderr, status } = runLine(`${line} --json`);
    assert.deepEqual([JSON.parse(stdout), stderr, status], [asJson(result), "", 0], line);
  }
});

test("options are spelt as in links, and lists of squares may be repeated", () => {
  const answers = {
    "count --distinct #place?n=8": 12,
    "count --n=8 --distinct 1": 12,
    "count #place?distinct=1 --distinct=0": 92,
    "count --piece rook --n 3 --forbidden 1,1;2,2 --forbidden 3,3": 2,
  };
  for (const [line, answer] of Object.entries(answers)) {
    assert.equal(runLine(line).stdout.split("\n")[0], String(answer), line);
  }
  assert.match(runLine("--lang zh knight").stdout, /^4\n最少跳 4 次/);
});

test("a refusal, here or on a worker, goes to standard error with the exit code 2", () => {
  const causes = {
    "count --n 28 --lang ro": /n este 28/,
    "reach --at 0,0 --json": /off the board/,
    "reach --lang xx": /one of: en, ro, zh/,
    "list --csv --json": /cannot be used with/,
    "count --n": /argument missing/,
    cuont: /Did you mean count\?/,
    "count --peice rook": /Did you mean --piece\?/,
    "test knight": /Name the program/,
  };
  for (const [line, cause] of Object.entries(causes)) {
    const { stdout, stderr, status } = runLine(line);
    assert.deepEqual([stdout, status], ["", 2], line);
    assert.match(stderr, cause);
  }
});

test("the help has an example of each command, and those of the answers run", () => {
  const examplesIn = (help) =>
    [...help.matchAll(/^ {2}chessboard-lab (\w+ [^>\n]*)$/gm)].map((found) => found[1]);
  const names = examplesIn(runLine("--help").stdout).map((example) => example.split(" ")[0]);
  assert.deepEqual(names, ["reach", "knight", "count", "sum", "solve", "list", "check", "test"]);
  for (const name of names) {
    const { stdout, status } = run([name, "--help", "--lang", "ro"]);
    assert.ok(status === 0 && stdout.includes("Exemple:") && !stdout.includes("help-"), stdout);
    assert.ok(examplesIn(stdout).length > 0);
    for (const example of ["sum", "check", "test"].includes(name) ? [] : examplesIn(stdout)) {
      assert.equal(runLine(example.replaceAll('"', ""), { cwd: folderWith() }).status, 0, example);
    }
  }
  assert.equal(runLine("--version").stdout, `${readManifest(".").version}\n`);
});

test("a part is the same on any number of workers", () => {
  const [one, three] = [1, 3].map(
    (workers) => runLine(`count --n 18 --part 2/5 --workers ${workers}`).stdout,
  );
  assert.match(one, /^[1-9]\d+\n$/);
  assert.equal(one, three);
});

test("with GNU parallel, a part that was killed is missed by sum, and counted on the next run", {
  skip: skipWithout("parallel", "--version"),
}, async () => {
  const cwd = folderWith();
  const env = { ...process.env, PARALLEL_HOME: cwd };
  const count = "count --n 17 --workers 1 --into parts --part".split(" ");
  const job = ["--quote", process.execPath, COMMAND, ...count, "{}/7", ":::"];
  execFileSync("parallel", [...job, ..."124567"], { cwd, env });
  const killed = start([...count, "3/7"], { cwd });
  killed.kill("SIGKILL");
  await once(killed, "exit");
  const { stdout, stderr, status } = runLine("sum parts", { cwd });
  assert.deepEqual([stdout, status], ["", 2]);
  assert.match(stderr, /Part 3 of 7 is missing/);

  execFileSync("parallel", [...job, ..."1234567"], { cwd, env });
  assert.equal(runLine("sum parts --json", { cwd }).stdout, `"${knownCounts("queens")[16]}"\n`);
  assert.match(runLine("sum elsewhere", { cwd }).stderr, /no such file or directory/);
});

test("an endless listing ends quietly when its reader closes", async (context) => {
  const lister = start(["list", "--piece", "rook", "--n", "30"]);
  context.after(() => lister.kill());
  const errors = text(lister.stderr);
  await printedUntil(lister.stdout, /solutia 2\n/);
  lister.stdout.destroy();
  assert.deepEqual([await once(lister, "exit"), await errors], [[0, null], ""]);
});

test("a full disk is named in one line, for the help too", {
  skip: !existsSync("/dev/full") && "there is no /dev/full",
}, (context) => {
  const full = openSync("/dev/full", "w");
  context.after(() => closeSync(full));
  for (const line of ["--help", "--version", "help", "count --help", "count --n 4..6"]) {
    const { stderr, status } = runLine(line, { stdio: ["ignore", full, "pipe"] });
    assert.match(stderr, /^.*no space left on device.*\n$/, line);
    assert.notEqual(status, 0, line);
  }
  assert.equal(runLine("count --no-such", { stdio: ["ignore", full, full] }).status, 2);
});

test("on a terminal there is a progress bar with the time left, and Ctrl+C ends it", {
  skip: skipWithout("script", "--version"),
}, async (context) => {
  const line = `exec "${process.execPath}" "${COMMAND}" count --n 22`;
  const terminal = spawn("script", ["-qec", line, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  context.after(() => terminal.kill());
  await printedUntil(
    terminal.stdout,
    /\[#*-+\] Counting the solutions for 22 queens: \d+%, about .+ left/,
  );
  terminal.stdin.write("\x03");
  assert.deepEqual(await once(terminal, "exit"), [130, null]);
});
