/** The page's end of one worker. @import { Answers, Arguments, Job, TaskName } from "./tasks" */

import { compiled } from "./load.js";

/** A busy worker reports ten times a second. One killed by the system just falls silent. */
const SILENT_SECONDS = 8;

/** The worker died, through no fault of the question. */
export class Crash extends Error {
  constructor() {
    super("The solver stopped unexpectedly. Your position is kept.");
  }
}

/**
 * @typedef {object} Pending
 * @property {Job<unknown>} job
 * @property {boolean} isPaused
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** Starts its worker when first needed, and a new one after a crash. */
export class SolverClient {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #silence = 0;
  #watchdog = 0;

  /**
   * @template {TaskName} Name
   * @param {Name} name
   * @param {Arguments<Name>} args
   * @returns {Job<Answers[Name]>}
   */
  start(name, ...args) {
    const id = ++this.#lastId;
    const job = /** @type {Job<Answers[Name]>} */ ({ progress: null });
    job.answer = new Promise((resolve, reject) => {
      this.#pending.set(id, { job, isPaused: false, resolve, reject });
    });
    job.control = (order) => {
      const pending = this.#pending.get(id);
      if (!pending) return;
      pending.isPaused = order === "pause";
      if (order === "cancel") this.#pending.delete(id);
      this.#worker?.postMessage({ id, order });
    };
    this.#worker ??= this.#spawn();
    this.#worker.postMessage({ id, name, args });
    return job;
  }

  /** Ends the worker, and its jobs with it. */
  close() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#pending.clear();
    clearInterval(this.#watchdog);
  }

  #spawn() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.postMessage({ module: compiled });
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#crash();
    };
    worker.onmessage = ({ data }) => {
      this.#silence = 0;
      const pending = this.#pending.get(data.id);
      if (!pending) return;
      if ("progress" in data) {
        pending.job.progress = data.progress;
        return;
      }
      this.#pending.delete(data.id);
      if ("refusal" in data) pending.reject(new Error(data.refusal));
      else pending.resolve(data.answer);
    };
    // Ticks are counted, not time, so that a computer waking from sleep raises no alarm.
    this.#silence = 0;
    this.#watchdog = window.setInterval(() => {
      const isBusy = [...this.#pending.values()].some((pending) => !pending.isPaused);
      this.#silence = isBusy ? this.#silence + 1 : 0;
      if (this.#silence > SILENT_SECONDS) this.#crash();
    }, 1000);
    return worker;
  }

  #crash() {
    const lost = [...this.#pending.values()];
    this.close();
    for (const { reject } of lost) reject(new Crash());
  }
}

/** The worker for everything but long counts. */
export const solver = new SolverClient();
