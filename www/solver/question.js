/** One job as the user sees it: waiting, working, paused or over. @import { Job } from "./tasks" */

/** Work that nobody asked to be long stops after this, and waits to be told to go on. */
const PATIENCE_MILLISECONDS = 5000;

/**
 * @typedef {object} Manner
 * @property {string} [label] names the work while it is slow
 * @property {number} [patience] milliseconds it may run unasked; with 0 it waits for a click
 * @property {string} [offer] what to say while it waits
 * @property {string} [accept] the name of the button that has it go on
 * @property {string} [measure] what its progress is a share of
 * @property {boolean} [isSteady] whether its progress foretells the time left
 * @property {boolean} [isLasting] whether, once wanted, it goes on when the view stops asking
 * @property {boolean} [isQuiet] whether a refusal is left for the view to mention
 */

/** @template T */
export class Question {
  /** @type {"waiting" | "working" | "paused" | "done" | "failed"} */
  state = "waiting";
  /** @type {T | undefined} */
  value;
  /** @type {Error | undefined} */
  error;
  /** @type {Job<T> | null} */
  job = null;
  /** What was asked, starting with a link. @type {unknown[]} */
  key = [];
  /** The last answered question about the same link. @type {Question<T> | undefined} */
  earlier;
  /** Whether the user has had it go on. */
  isWanted = false;
  #workedBefore = 0;
  #resumedAt = 0;
  #timer = 0;
  #start;
  #onChange;

  /**
   * @param {() => Job<T>} start
   * @param {Manner} manner
   * @param {() => void} onChange
   */
  constructor(start, manner, onChange) {
    this.#start = start;
    this.#onChange = onChange;
    this.manner = manner;
    if (manner.patience === 0) return;
    this.#work();
    this.#watchPatience();
  }

  /** Looks at the manner again when the time is up, since the view may have learnt more by then. */
  #watchPatience() {
    const left = (this.manner.patience ?? PATIENCE_MILLISECONDS) - this.worked;
    if (left <= 0) this.pause("waiting");
    else if (left < Infinity) this.#timer = window.setTimeout(() => this.#watchPatience(), left);
  }

  /**
   * This question if it is answered, and else an earlier one that can stand in for it.
   * @returns {Question<T> | undefined}
   */
  get latest() {
    return this.state === "done" ? this : this.earlier;
  }

  get isUnderWay() {
    return this.state === "working" || this.state === "paused";
  }

  /** Milliseconds spent working. */
  get worked() {
    const sinceResumed = this.state === "working" ? performance.now() - this.#resumedAt : 0;
    return this.#workedBefore + sinceResumed;
  }

  goOn() {
    this.isWanted = true;
    this.#work();
    this.#onChange();
  }

  /** @param {"paused" | "waiting"} state */
  pause(state = "paused") {
    this.job?.control("pause");
    this.#enter(state);
  }

  /** Drops the work done. The question stays, to be started again. */
  cancel() {
    this.abandon();
    this.#enter("waiting");
    [this.#workedBefore, this.isWanted] = [0, false];
  }

  abandon() {
    clearTimeout(this.#timer);
    this.job?.control("cancel");
    this.job = null;
  }

  #work() {
    [this.state, this.#resumedAt] = ["working", performance.now()];
    if (this.job) return this.job.control("resume");
    const job = this.#start();
    this.job = job;
    job.answer.then(
      (value) => this.#settle(job, "done", { value }),
      (error) => this.#settle(job, "failed", { error }),
    );
  }

  /**
   * @param {Job<T>} job
   * @param {"done" | "failed"} state
   * @param {{value: T} | {error: Error}} outcome
   */
  #settle(job, state, outcome) {
    if (job !== this.job) return;
    Object.assign(this, outcome, { earlier: undefined });
    this.#enter(state);
  }

  /** @param {typeof this.state} state */
  #enter(state) {
    clearTimeout(this.#timer);
    [this.#workedBefore, this.state] = [this.worked, state];
    this.#onChange();
  }
}
