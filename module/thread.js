/**
 * The caller's end of one worker.
 * @import { Job } from "./job.js"
 * @import { Platform, WorkerHandle } from "./platform.js"
 * @import { Refused, Request, Status } from "./wasm/solver.js"
 *
 * @typedef {(done: number | null) => void} OnProgress gets `null` if the solver cannot tell
 *
 * @typedef {object} Pending
 * @property {Job} job
 * @property {() => void} obey passes the job's order on to the worker
 * @property {OnProgress | undefined} onProgress
 * @property {(answer: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/** A busy worker reports ten times a second. One that a browser kills just falls silent. */
const MOST_SILENT_SECONDS = 8;

export class RefusalError extends Error {
  /** @type {Refused["facts"]} */
  #facts;

  /** @param {Refused} refused */
  constructor({ code, message, facts }) {
    super(message);
    this.code = code;
    this.#facts = facts;
  }

  /** For the page, which words the refusal in its own language and labels. */
  get facts() {
    return this.#facts;
  }
}

/** The worker died, through no fault of the request. */
export class CrashError extends Error {
  code = "crashed";
}

/** Starts its worker when one is needed: at first, after a crash, and after it has been idle. */
export class Thread {
  /** @type {WorkerHandle | null} */
  #worker = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  /** `null` until the worker's first message, because a slow download is no crash. @type {number | null} */
  #silentSeconds = null;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;

  /**
   * @param {Platform} platform
   * @param {WebAssembly.Module} compiled
   * @param {number | null} idleMilliseconds after which the worker ends and frees its memory
   */
  constructor(platform, compiled, idleMilliseconds) {
    this.platform = platform;
    this.compiled = compiled;
    this.idleMilliseconds = idleMilliseconds;
  }

  /** How many requests it has. */
  get load() {
    return this.#pending.size;
  }

  /**
   * @param {Request} request
   * @param {Job} job
   * @param {OnProgress} [onProgress]
   * @returns {Promise<any>} the value of the answer
   */
  solve(request, job, onProgress) {
    return new Promise((resolve, reject) => {
      job.throwIfCancelled();
      const id = ++this.#lastId;
      this.#worker ??= this.#spawn();
      this.#worker.post({ id, request, order: job.order });
      const obey = () => {
        this.#worker?.post({ id, order: job.order });
        if (job.order === "cancel") this.#take(id)?.reject(job.reason);
      };
      job.listeners.add(obey);
      this.#pending.set(id, { job, obey, onProgress, resolve, reject });
      clearTimeout(this.#idleTimer);
      this.#watchdog ??= setInterval(() => this.#checkForSilence(), 1000);
    });
  }

  /** Ends the worker. @param {unknown} [reason] what its requests reject with */
  async end(reason) {
    const worker = this.#worker;
    this.#worker = null;
    for (const id of this.#pending.keys()) this.#take(id)?.reject(reason);
    clearTimeout(this.#idleTimer);
    await worker?.end();
  }

  #spawn() {
    /** @type {WorkerHandle} */
    const worker = this.platform.spawn(
      (message) => worker === this.#worker && this.#receive(message),
      (cause) => worker === this.#worker && this.#crash(cause),
    );
    worker.post({ compiled: this.compiled });
    this.#silentSeconds = null;
    return worker;
  }

  /** @param {{id?: number, status?: Status}} message one without a status is a sign of life */
  #receive({ id, status }) {
    this.#silentSeconds = 0;
    if (id === undefined || !status) return;
    if ("progress" in status) this.#pending.get(id)?.onProgress?.(status.progress);
    else if ("answer" in status) this.#take(id)?.resolve(status.answer);
    else this.#take(id)?.reject(new RefusalError(status.refusal));
  }

  /** Removes a request that is over. @param {number} id */
  #take(id) {
    const pending = this.#pending.get(id);
    if (!pending) return undefined;
    pending.job.listeners.delete(pending.obey);
    this.#pending.delete(id);
    if (this.#pending.size === 0) this.#rest();
    return pending;
  }

  #rest() {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    if (this.idleMilliseconds === null) return;
    this.#idleTimer = setTimeout(() => this.end(), this.idleMilliseconds);
    // In Node, the timer must not keep the process alive.
    this.#idleTimer.unref?.();
  }

  /** Ticks are counted, not time, so that a computer waking from sleep raises no alarm. */
  #checkForSilence() {
    if (this.platform.reportsDeaths || this.#silentSeconds === null) return;
    const isBusy = [...this.#pending.values()].some(({ job }) => job.order === "run");
    this.#silentSeconds = isBusy ? this.#silentSeconds + 1 : 0;
    if (this.#silentSeconds > MOST_SILENT_SECONDS) {
      this.#crash(`it has been silent for ${MOST_SILENT_SECONDS} seconds`);
    }
  }

  /** @param {string} cause */
  #crash(cause) {
    const error = new CrashError(`A solver worker stopped: ${cause}`);
    console.error(error.message);
    this.end(error);
  }
}
