/** The command's arguments, streams and files. `tests/command/` tests what it decides. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { strToU8, zipSync } from "fflate";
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
import { knownCounts, readData } from "./helpers.js";

await lab.init();
const QUEENS = readData("listings/dame-5.txt");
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
    "reach --lang de": /one of: en, ro, zh/,
    "list --csv --json": /cannot be used with/,
    "count --n": /argument missing/,
    cuont: /Did you mean count\?/,
    "count --peice rook": /Did you mean --piece\?/,
    "test knight": /PROGRAM/,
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
  assert.deepEqual(names, ["reach", "knight", "count", "solve", "list", "check", "test"]);
  for (const name of names) {
    const { stdout, status } = run([name, "--help", "--lang", "ro"]);
    assert.ok(status === 0 && stdout.includes("Exemple:") && !stdout.includes("help-"), stdout);
    assert.ok(examplesIn(stdout).length > 0);
    for (const example of ["check", "test"].includes(name) ? [] : examplesIn(stdout)) {
      assert.equal(runLine(example.replaceAll('"', "")).status, 0, example);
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

test("GNU parallel adds the parts up to the total", {
  skip: skipWithout("parallel", "--version"),
}, () => {
  const job = [process.execPath, COMMAND, "count", "--n", "17", "--workers", "1", "--part", "{}/7"];
  const env = { ...process.env, PARALLEL_HOME: folderWith() };
  const printed = execFileSync("parallel", ["--quote", ...job, ":::", ..."1234567"], {
    encoding: "utf8",
    env,
  });
  const parts = printed.trim().split("\n").map(BigInt);
  assert.ok(parts.length === 7 && parts.every((part) => part > 0));
  assert.equal(
    parts.reduce((sum, part) => sum + part),
    BigInt(knownCounts("queens")[16]),
  );
});

test("an endless listing ends quietly when its reader closes", async () => {
  const lister = start(["list", "--piece", "rook", "--n", "30"]);
  const errors = text(lister.stderr);
  await printedUntil(lister.stdout, /solutia 2\n/);
  lister.stdout.destroy();
  assert.deepEqual([await once(lister, "exit"), await errors], [[0, null], ""]);
});

test("on a terminal there is a progress bar with the time left, and Ctrl+C ends it", {
  skip: skipWithout("script", "--version"),
}, async () => {
  const line = `exec "${process.execPath}" "${COMMAND}" count --n 22`;
  const terminal = spawn("script", ["-qec", line, "/dev/null"], {
    env: { ...process.env, TERM: "xterm" },
  });
  await printedUntil(
    terminal.stdout,
    /\[#*-+\] Counting the solutions for 22 queens: \d+%, about .+ left/,
  );
  terminal.stdin.write("\x03");
  assert.deepEqual(await once(terminal, "exit"), [130, null]);
});

test("check marks files, folders and zips as they are saved, in the order given", () => {
  const cwd = folderWith({
    "z.txt": Buffer.from(`\ufeff${QUEENS.replaceAll("\n", "\r\n")}`, "utf16le"),
    ".class/10/dame.txt": "1 3 5 2 4",
    ".class/2/dame.txt": `\ufeff${QUEENS}`,
    ".class/.DS_Store": "\0",
    ".class/3.zip": zipSync({ "dame.txt": strToU8(QUEENS), "__MACOSX/._dame.txt": strToU8("\0") }),
    ".class/4.txt": "\0",
  });
  symlinkSync(cwd, join(cwd, ".class", "2", "loop"), "junction");
  const { stdout, stderr, status } = runLine("check z.txt .class/2/dame.txt - --json", {
    cwd,
    input: "1 1 1 1 1",
  });
  assert.deepEqual(JSON.parse(stdout), [
    { file: "z.txt", ...lab.checkListing(QUEENS) },
    { file: ".class/2/dame.txt", ...lab.checkListing(QUEENS) },
    { file: "-", ...lab.checkListing("1 1 1 1 1") },
  ]);
  assert.deepEqual([stderr, status], ["", 1]);

  const whole = runLine("check .class --piece queen --n 5 --json", { cwd });
  assert.deepEqual(
    JSON.parse(whole.stdout).map(({ file, verdict }) => [file.replaceAll("\\", "/"), verdict]),
    [
      [".class/2/dame.txt", "right"],
      [".class/2/loop/z.txt", "right"],
      [".class/3.zip/dame.txt", "right"],
      [".class/4.txt", null],
      [".class/10/dame.txt", "partial"],
    ],
  );
  assert.deepEqual([whole.stderr, whole.status], ["3 hidden files were left out.\n", 1]);
  assert.equal(runLine("check", { input: QUEENS }).status, 0);
});

test("check names what it cannot open, and marks the rest", () => {
  const cwd = folderWith({ "=1+1.txt": QUEENS, "broken.zip": "PK" });
  const { stdout, stderr, status } = runLine("check =1+1.txt gone.txt broken.zip --csv", { cwd });
  assert.match(stdout, /\r\n'=1\+1\.txt,right,10,\r\ngone\.txt,not read,/);
  assert.match(
    stderr,
    /gone\.txt: There is no such file.*\nbroken\.zip: The zip could not be unpacked/,
  );
  assert.equal(status, 2);
});

test("a zip of zips is unpacked, with its names in UTF-8, and one that lies or is cut short is refused", () => {
  const homework = zipSync({ "dame.txt": strToU8(QUEENS) });
  const whole = Buffer.from(
    zipSync({ "Ștefan.zip": homework, "张伟.zip": homework.subarray(0, 60) }),
  );
  // Linux's zip does not set the flag that says UTF-8.
  const DIRECTORY_ENTRY = "PK\x01\x02";
  for (const entry of [
    whole.lastIndexOf(DIRECTORY_ENTRY),
    whole.lastIndexOf(DIRECTORY_ENTRY, whole.lastIndexOf(DIRECTORY_ENTRY) - 1),
  ]) {
    whole.writeUInt16LE(0, entry + 8);
  }
  const lying = Buffer.from(zipSync({ "dame.txt": new Uint8Array(1 << 20) }));
  lying.writeUInt32LE(1, lying.lastIndexOf(DIRECTORY_ENTRY) + 24);
  const cwd = folderWith({
    "all.zip": whole,
    "cut.zip": whole.subarray(0, -30),
    "lying.zip": lying,
  });
  const marks = JSON.parse(runLine("check all.zip --json", { cwd }).stdout);
  assert.deepEqual(Object.fromEntries(marks.map(({ file, verdict }) => [file, verdict])), {
    "Ștefan.zip/dame.txt": "right",
    "张伟.zip": null,
  });
  for (const name of ["cut.zip", "lying.zip"]) {
    assert.match(run(["check", name], { cwd }).stderr, /could not be unpacked/);
  }
});

test("check takes a link to the task, colours, and a name that is not UTF-8", {
  skip: process.platform !== "linux",
}, () => {
  const cwd = folderWith();
  writeFileSync(
    Buffer.from(join(cwd, "tem\xe3.txt"), "latin1"),
    QUEENS.replaceAll("D", "\x1b[31mD\x1b[0m"),
  );
  const statusFor = (n) =>
    run(["check", `https://example.org/#place?piece=queen&n=${n}&check=1`, "."], { cwd }).status;
  assert.deepEqual([statusFor(5), statusFor(6)], [0, 1]);
});
