/**
 * Has the module's workers do what the page requests, and tells the page what comes of it.
 * @import { Platform } from "../module/platform.js"
 * @import { Answer, Effect, Entries, ListingFile, Request } from "../module/wasm/solver.js"
 * @import { App } from "./app.js"
 */

import { Job } from "../module/job.js";
import { Pool } from "../module/pool.js";
import { CrashError, RefusalError, Thread } from "../module/thread.js";
import { saveFile } from "./share/files.js";

const CANCELLED = Symbol("cancelled");

export class Work {
  /** @type {Map<number, Job>} */
  #jobs = new Map();

  /**
   * @param {App} app
   * @param {Platform} platform
   * @param {WebAssembly.Module} compiled
   * @param {number} workers for long counts. They end with the count, and give their memory back.
   */
  constructor(app, platform, compiled, workers) {
    this.app = app;
    const counters = Array.from({ length: workers }, () => new Thread(platform, compiled, 0));
    this.pool = new Pool(counters, new Thread(platform, compiled, null));
  }

  /** @param {Extract<Effect, {id: number}>} effect */
  perform(effect) {
    const { id } = effect;
    switch (effect.kind) {
      case "start":
        return this.#run(id, (job) => this.#answer(id, effect.request, job));
      case "save":
        return this.#run(id, (job) => this.#save(id, effect.request, effect.file, job));
      case "pause":
        return this.#jobs.get(id)?.pause();
      case "resume":
        return this.#jobs.get(id)?.resume();
      case "cancel":
        return this.#jobs.get(id)?.cancel(CANCELLED);
    }
  }

  /**
   * @param {number} id
   * @param {(job: Job) => Promise<void>} work
   */
  async #run(id, work) {
    const job = new Job();
    this.#jobs.set(id, job);
    try {
      await work(job);
    } catch (error) {
      if (error instanceof RefusalError) {
        this.app.page.refused(id, error.facts);
      } else if (error !== CANCELLED) {
        // A crash has been logged already.
        if (!(error instanceof CrashError)) console.error(error);
        this.app.send({ crashed: { id } });
      }
    }
    this.#jobs.delete(id);
    this.app.redraw();
  }

  /**
   * @param {number} id
   * @param {Request} request
   * @param {Job} job
   */
  async #answer(id, request, job) {
    const value = await this.pool.solve(request, job, (done) => this.#report(id, done));
    const [call] = Object.keys(request);
    this.app.page.answered(id, /** @type {Answer} */ ({ [call]: value }));
  }

  /**
   * @param {number} id
   * @param {Request | null} request
   * @param {ListingFile} file
   * @param {Job} job
   */
  async #save(id, request, { name, mediaType, solutions }, job) {
    const parts = [];
    while (request) {
      /** @type {Entries} */
      const { texts, written, next } = await this.pool.solve(request, job);
      // A blob, unlike a string, may be kept outside the page's memory.
      parts.push(new Blob(texts));
      this.#report(id, Number(written) / Math.max(1, solutions));
      request = next;
    }
    saveFile(name, new Blob(parts), mediaType);
    this.app.send({ saved: { id } });
  }

  /**
   * Nothing is redrawn here: while work goes on, the page redraws at its own pace.
   * @param {number} id
   * @param {number | null} done
   */
  #report(id, done) {
    this.app.page.handle({ progress: { id, done } }, performance.now());
  }
}
