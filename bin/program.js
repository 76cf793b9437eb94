/**
 * Runs the user's program once, with no shell in between, and leaves none of its processes behind.
 * @import { ChildProcess } from "node:child_process"
 * @import { Readable } from "node:stream"
 * @import { Bounds, ProgramEnd, ProgramRun } from "./wasm/command.js"
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import pidtree from "pidtree";

/** How much is kept of a flood, and of standard error. */
const KEPT_BYTES = 1 << 16;
/** A process that has escaped may hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 1000;
/** The program has its own process group, so the terminal's signals do not reach it. */
const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]);

/** @type {(command: string[], input: string, bounds: Bounds) => Promise<ProgramRun>} */
export async function runProgram([program, ...args], input, { seconds, bytes }) {
  /** @type {import("node:child_process").ChildProcessWithoutNullStreams} */
  let child;
  try {
    child = spawn(program, args, { detached: process.platform !== "win32" });
    await once(child, "spawn");
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    return { output: "", errors: "", ending: { notStarted: { program, code } } };
  }

  /** @type {ProgramEnd | undefined} */
  let cutOff;
  /** @type {Promise<void> | undefined} */
  let ending;
  /** @param {ProgramEnd} [why] */
  const end = (why) => {
    cutOff ??= why;
    ending ??= endTree(child);
    return ending;
  };
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) =>
    end().then(() => {
      stopListening();
      process.kill(process.pid, signal);
    });
  const stopListening = () => {
    for (const signal of SIGNALS) process.off(signal, passOn);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);

  const timer = setTimeout(() => end("timedOut"), seconds * 1000);
  const output = collect(child.stdout, bytes, () => end("flooded"));
  const errors = collect(child.stderr, KEPT_BYTES);
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(input);

  const closed = once(child, "close");
  const [code, signal] = await once(child, "exit");
  clearTimeout(timer);
  await end();
  await Promise.race([closed, delay(DRAIN_MILLISECONDS, null, { ref: false })]);
  child.stdout.destroy();
  child.stderr.destroy();
  stopListening();
  return {
    output: textOf(output, cutOff === "flooded" ? KEPT_BYTES : undefined),
    errors: textOf(errors),
    ending: cutOff ?? (signal ? { signalled: signal } : { exited: code }),
  };
}

/** Without colour codes. @type {(chunks: Buffer[], most?: number) => string} */
const textOf = (chunks, most) =>
  stripVTControlCharacters(Buffer.concat(chunks).toString("utf8", 0, most));

/**
 * Fills the returned list with about the first `most` bytes of `stream`, and drops the rest.
 * @param {Readable} stream
 * @param {number} most
 * @param {() => unknown} [onMore]
 */
function collect(stream, most, onMore) {
  /** @type {Buffer[]} */
  const chunks = [];
  let bytes = 0;
  stream.on("data", (chunk) => {
    if (bytes <= most) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > most) onMore?.();
  });
  return chunks;
}

/** Kills the program's process group and, while it lives, the descendants that have left that group. @param {ChildProcess} child */
async function endTree(child) {
  const pid = /** @type {number} */ (child.pid);
  const isRunning = child.exitCode === null && child.signalCode === null;
  const descendants = isRunning ? await pidtree(pid).catch(() => []) : [];
  child.kill("SIGKILL");
  for (const target of [-pid, ...descendants]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended already, or the system has no process groups.
    }
  }
}
