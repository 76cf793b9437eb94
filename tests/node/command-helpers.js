/** Runs the command as a user does. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { npmCommand, outputOf, ROOT } from "../../scripts/commands.js";

export const COMMAND = join(ROOT, "bin", "chessboard-lab.js");

export const run = (args, options) =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    ...options,
  });

export const start = (args, options) => spawn(process.execPath, [COMMAND, ...args], options);

/** The words of `line` are the arguments. */
export const runLine = (line, options) => run(line.split(" "), options);

/** What a program prints. It throws if the program fails. */
export const succeed = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

export const npm = (args, options) =>
  succeed(...npmCommand([...args, "--no-audit", "--no-fund"]), options);

/** Why to skip a test that needs `program`. CI has installed them all. */
export const skipWithout = (program, ...args) =>
  !process.env.CI && outputOf(program, args) === null && `${program} is missing`;

/** A folder with these files, which is removed after the tests. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "chessboard-lab-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Resolves with what `stream` has given, once that matches `pattern`. */
export async function printedUntil(stream, pattern) {
  let text = "";
  while (!pattern.test(text)) text += await once(stream, "data");
  return text;
}
