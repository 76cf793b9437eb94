/**
 * The operating system, as the subcommands in `crates/command` use it.
 * @import { Pool } from "../module/pool.js"
 * @import { Bounds, Request, Shell, Work } from "./wasm/command.js"
 */

import { Job } from "../module/job.js";
import { prepareFolder, readFolder, writeWhole } from "./folder.js";
import { print } from "./output.js";
import { Progress } from "./progress.js";

/** @implements {Shell} */
export class NodeShell {
  progress = new Progress(process.stderr);
  /** @type {Pool | undefined} */
  #pool;

  /** @param {string[]} operands the files to check, or the program to test and its arguments */
  constructor(operands) {
    this.operands = operands;
  }

  /** @type {(requests: Request[], work: Work) => Promise<Uint8Array[]>} */
  async solve(requests, work) {
    const { openPool } = await import("../module/open-solver.js");
    this.#pool ??= await openPool(work.workers);
    const onProgress = this.progress.follow(work);
    if (requests.length === 1) return [await this.#pool.solve(requests[0], new Job(), onProgress)];
    return this.#pool.spread(requests, new Job(), (done) => onProgress(done, []));
  }

  async openFiles() {
    const { openFiles } = await import("./files.js");
    return openFiles(this.operands);
  }

  prepareFolder = prepareFolder;
  readFolder = readFolder;
  writeFile = writeWhole;

  /**
   * @param {string} input
   * @param {Bounds} bounds
   * @param {Work} work
   */
  async runProgram(input, bounds, work) {
    const { runProgram } = await import("./program.js");
    this.progress.follow(work);
    return runProgram(this.operands, input, bounds);
  }

  /** @type {Shell["runKit"]} */
  async runKit(name, text, bounds, work) {
    const { runKit } = await import("./toolchains.js");
    this.progress.follow(work);
    return runKit(name, text, bounds);
  }

  async close() {
    this.progress.end();
    await this.#pool?.close();
  }

  /** @type {(text: string) => Promise<boolean>} */
  print(text) {
    if (process.stdout.isTTY && text) this.progress.erase();
    return print(text);
  }

  /** @param {unknown} value */
  printJson(value) {
    const json = JSON.stringify(value, (_, item) =>
      typeof item === "bigint" ? String(item) : item,
    );
    return this.print(`${json}\n`);
  }

  /** @param {string} text */
  warn(text) {
    this.progress.erase();
    console.error(text);
  }
}
