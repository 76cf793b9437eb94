/** @typedef {"run" | "pause" | "cancel"} Order */

/** The handle by which work is paused or cancelled, however many requests and workers it takes. */
export class Job {
  /** @type {Order} */
  order = "run";
  /** What the work's promise rejects with, once it is cancelled. @type {unknown} */
  reason;
  /** The requests under way. Each is told when the order changes. @type {Set<() => void>} */
  listeners = new Set();

  pause() {
    this.#give("pause");
  }

  resume() {
    this.#give("run");
  }

  /** @param {unknown} [reason] */
  cancel(reason) {
    if (this.order !== "cancel") this.reason = reason;
    this.#give("cancel");
  }

  throwIfCancelled() {
    if (this.order === "cancel") throw this.reason;
  }

  /** @param {Order} order */
  #give(order) {
    if (this.order === "cancel") return;
    this.order = order;
    for (const listener of this.listeners) listener();
  }
}
