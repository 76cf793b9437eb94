/**
 * Sends requests to workers, and spreads a count, or any list of requests, over all of them.
 * @import { Job } from "./job.js"
 * @import { OnProgress, Thread } from "./thread.js"
 * @import { Request } from "./wasm/solver.js"
 */

import { CrashError } from "./thread.js";

/** A share that kills this many workers would kill the next one too. */
const MOST_ATTEMPTS = 3;

export class Pool {
  /**
   * @param {Thread[]} threads
   * @param {Thread} [home] if given, it takes all but the shares of a count. Its caches then serve
   *   one request after another, and no count slows it.
   */
  constructor(threads, home) {
    this.threads = threads;
    this.home = home;
  }

  /**
   * @param {Request} request
   * @param {Job} job
   * @param {OnProgress} [onProgress]
   * @returns {Promise<any>} the value of the answer
   */
  async solve(request, job, onProgress) {
    if ("countPlacements" in request) {
      const { query } = request.countPlacements;
      const plan = { query, workers: this.threads.length };
      const shares = await this.solve({ planShares: plan }, job);
      if (shares > 1) {
        /** @type {(index: number) => Request} */
        const share = (index) => ({ countShare: { query, index, of: shares } });
        const counts = await this.spread(shares, share, job, onProgress);
        return counts.reduce((total, count) => total + count);
      }
    }
    return (this.home ?? this.#leastBusy()).solve(request, job, onProgress);
  }

  #leastBusy() {
    return this.threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
  }

  /**
   * Has the workers take requests one by one, and gives the values of their answers in order.
   * @param {number} shares how many there are
   * @param {(index: number) => Request} requestAt
   * @param {Job} job
   * @param {OnProgress} [onProgress]
   */
  async spread(shares, requestAt, job, onProgress) {
    /** The fraction done of each share under way. @type {Map<number, number>} */
    const underWay = new Map();
    let dealt = 0;
    let finished = 0;
    /** @type {any[]} */
    const values = Array(shares);

    const report = () => {
      const done = [...underWay.values()].reduce((sum, part) => sum + part, finished);
      onProgress?.(done / shares);
    };

    /** @param {Thread} thread */
    async function work(thread) {
      while (dealt < shares) {
        const index = dealt++;
        values[index] = await solveDespiteCrashes(thread, requestAt(index), job, (done) => {
          underWay.set(index, Math.max(done ?? 0, underWay.get(index) ?? 0));
          report();
        });
        finished++;
        underWay.delete(index);
        report();
      }
    }

    try {
      await Promise.all(this.threads.map(work));
    } catch (error) {
      // The other shares are of no use now.
      job.cancel(error);
    }
    job.throwIfCancelled();
    return values;
  }
}

/**
 * @param {Thread} thread
 * @param {Request} request
 * @param {Job} job
 * @param {OnProgress} onProgress
 */
async function solveDespiteCrashes(thread, request, job, onProgress) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await thread.solve(request, job, onProgress);
    } catch (error) {
      if (!(error instanceof CrashError) || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
