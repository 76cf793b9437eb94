/**
 * The progress bar: one line of a terminal that is written over and over.
 * Not log-update, which erases the line above the cursor, and so what a pipe's reader has printed.
 * @import { OnProgress } from "../module/thread.js"
 * @import { Work } from "./wasm/command.js"
 */

import { Reports } from "./wasm/command.js";

const REDRAW_MILLISECONDS = 200;
/** Quicker work would only make the line flicker. */
const QUIET_MILLISECONDS = 500;
const BAR_WIDTH = 16;
const ERASE_LINE = "\r\x1b[K";
// A line that has wrapped cannot be written over.
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];

export class Progress {
  #startedAt = 0;
  #isDrawn = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  /** @type {{work: Work, reports: Reports} | undefined} */
  #state;

  /** @param {NodeJS.WriteStream} stream */
  constructor(stream) {
    this.stream = stream;
    this.isShown = stream.isTTY === true && process.env.TERM !== "dumb";
  }

  /**
   * Shows `work` from now on, and returns the function that takes the solver's reports on it.
   * @param {Work} work
   * @returns {OnProgress}
   */
  follow(work) {
    const goesOn = work.name === this.#state?.work.name ? this.#state : undefined;
    if (!goesOn) this.#startedAt = performance.now();
    const reports = goesOn?.reports ?? new Reports();
    this.#state = { work, reports };
    if (this.isShown) this.#timer ??= setInterval(() => this.#draw(), REDRAW_MILLISECONDS);
    reports.note(work.done, [], performance.now());
    return (done, settled) => reports.note(work.done ?? done, settled, performance.now());
  }

  #draw() {
    const milliseconds = performance.now() - this.#startedAt;
    if (!this.#state || milliseconds < QUIET_MILLISECONDS) return;
    const { work, reports } = this.#state;
    const done = reports.done();
    const filled = "#".repeat(Math.min(done ?? 0, 1) * BAR_WIDTH);
    const bar = done ? `[${filled.padEnd(BAR_WIDTH, "-")}] ` : "";
    this.stream.write(
      `${ERASE_LINE}${WRAP_OFF}${bar}${reports.status(work, milliseconds)}${WRAP_ON}`,
    );
    this.#isDrawn = true;
  }

  erase() {
    if (this.#isDrawn) this.stream.write(ERASE_LINE);
    this.#isDrawn = false;
  }

  end() {
    clearInterval(this.#timer);
    this.erase();
  }
}
