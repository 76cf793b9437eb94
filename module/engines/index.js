/**
 * Runs learners' programs: source and input go in, and output, files, any error and any trace come out.
 * @import { Job } from "../job.js"
 * @import { Ran, Run } from "../wasm/solver.js"
 * @import { Crew } from "./crew.js"
 * @import { OnDownload } from "./files.js"
 * @import { Build, Built, Ended, Order, Stop } from "./orders.js"
 */

import { decodeToString, loadDecoder } from "../decoding.js";
import { Turns } from "./crew.js";
import { Loading } from "./loading.js";
import { OVERTIME } from "./worker.js";

/** Each takes half a gigabyte. */
const MOST_COMPILERS = 4;
const COMPILING_SECONDS = 120;
const KEPT_BUILDS = 64;
/** Pascal and Python stop themselves at the limit, which saves starting them again. */
const GRACE_SECONDS = { pascal: 2, python: 5, wasi: 0 };
const NOTHING = new Uint8Array();

export class Engines {
  /** By the engines that are fetched together. @type {Map<string, Loading>} */
  #loadings = new Map();
  /** The latest last. @type {Map<string, Promise<Built>>} */
  #builds = new Map();
  #compilers = new Turns(MOST_COMPILERS);

  /**
   * @param {URL} folder that has the engines' files
   * @param {number} cores how many programs may run at a time
   */
  constructor(folder, cores) {
    this.folder = folder;
    this.cores = new Turns(cores);
  }

  /** @type {(run: Run, job: Job, onDownload?: OnDownload) => Promise<Ran>} */
  async run(run, job, onDownload) {
    const { language, source, hasLibrary, isChecked, memoryBytes } = run;
    const isBuilt = language === "c" || language === "cpp";
    const engine = isBuilt ? "wasi" : /** @type {"pascal" | "python"} */ (language);
    const names = isBuilt ? ["clang", "wasi"] : [engine];
    const [crews] = await Promise.all([this.#crews(names, job, onDownload), loadDecoder()]);
    const build = isBuilt
      ? await this.#build(
          crews.clang,
          { language, source, hasLibrary, isChecked, isRecorded: !!run.recorded, memoryBytes },
          job,
        )
      : null;
    if (build && "stop" in build) return worded(stopped(build.stop));
    const encoder = new TextEncoder();
    /** @type {Order["files"]} */
    const files = run.files.map(([name, text]) => [name, encoder.encode(text)]);
    const order = { ...run, ...build, input: encoder.encode(run.input), files };
    const carryOut = () => carriedOut(crews[engine], order, GRACE_SECONDS[engine], job);
    return worded(await this.cores.take(carryOut));
  }

  async close() {
    await Promise.all([...this.#loadings.values()].map((loading) => loading.close()));
  }

  /** @type {(names: string[], job: Job, onDownload?: OnDownload) => Promise<Record<string, Crew>>} */
  #crews(names, job, onDownload) {
    const known = this.#loadings.get(names[0]);
    const loading = known && !known.hasFailed ? known : new Loading(names, this.folder);
    this.#loadings.set(names[0], loading);
    return loading.waitFor(job, onDownload);
  }

  /**
   * A build that has begun goes on when its job is cancelled, since the compiler is slow to start.
   * @type {(crew: Crew, build: Build, job: Job) => Promise<Built>}
   */
  async #build(crew, build, job) {
    const key = JSON.stringify(build);
    for (;;) {
      const isOwn = !this.#builds.has(key);
      const compile = async () => {
        job.throwIfCancelled();
        return crew.lend("", (worker) => worker.ask(build, COMPILING_SECONDS));
      };
      const built = this.#builds.get(key) ?? this.#compilers.take(() => this.cores.take(compile));
      this.#builds.delete(key);
      this.#builds.set(key, built);
      for (const old of [...this.#builds.keys()].slice(0, -KEPT_BUILDS)) this.#builds.delete(old);
      try {
        return await built;
      } catch (error) {
        if (this.#builds.get(key) === built) this.#builds.delete(key);
        if (error === OVERTIME) return { stop: { kind: "unsupported", fault: "compiler-failed" } };
        // Otherwise it may only be another job that was cancelled.
        if (isOwn) throw error;
      }
    }
  }
}

/** @type {(stop: Stop) => Ended} */
const stopped = (stop) => ({
  output: NOTHING,
  errors: NOTHING,
  files: [],
  reading: { prompt: null, wantsMore: false, file: null },
  stop,
});

/** @type {(crew: Crew, order: Order, graceSeconds: number, job: Job) => Promise<Ended>} */
function carriedOut(crew, order, graceSeconds, job) {
  job.throwIfCancelled();
  return crew.lend(order.source, async (worker) => {
    job.throwIfCancelled();
    const soFar = stopped({ kind: "time" });
    /** @type {Uint8Array<any>[]} */
    const printed = [];
    const asked = worker.ask(order, order.seconds + graceSeconds, (note) =>
      "output" in note ? printed.push(note.output) : Object.assign(soFar, note),
    );
    try {
      const ended = await job.unlessCancelled(asked, () => worker.end(job.reason));
      if (ended.isSpent) worker.end();
      return ended;
    } catch (error) {
      if (error !== OVERTIME) throw error;
      return { ...soFar, output: new Uint8Array(await new Blob(printed).arrayBuffer()) };
    }
  });
}

/** @type {(ended: Ended) => Ran} */
function worded({ output, errors, files, reading, movesCursor = false, stop, trace = null }) {
  const { prompt, wantsMore, file } = reading;
  return {
    output: decodeToString(output),
    prompt: prompt && decodeToString(prompt),
    errors: decodeToString(errors),
    files: files.map(([name, bytes]) => [name, decodeToString(bytes)]),
    readFile: file,
    wantsMore,
    movesCursor,
    stop: stop && { line: null, fault: "", detail: "", other: "", ...stop },
    trace,
  };
}
