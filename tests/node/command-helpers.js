/** Runs the command as a user does. */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { on } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { npmCommand, outputOf, ROOT } from "../../scripts/commands.js";

export const COMMAND = join(ROOT, "bin", "chessboard-lab.js");
/** How long a test waits for a process. Generous, since no test measures speed. */
export const PATIENCE_MILLISECONDS = 60_000;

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
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  let text = "";
  try {
    for await (const [chunk] of on(stream, "data", { signal, close: ["end"] })) {
      text += chunk;
      if (pattern.test(text)) return text;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  assert.fail(`Nothing like ${pattern} was printed, only: ${text}`);
}
