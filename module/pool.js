/**
 * Sends requests to workers, and spreads a count over all of them.
 * @import { Job } from "./job.js"
 * @import { OnProgress, Thread } from "./thread.js"
 * @import { PlacementQuery, Request } from "./wasm/solver.js"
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
      if (shares > 1) return this.#countInShares(query, shares, job, onProgress);
    }
    return (this.home ?? this.#leastBusy()).solve(request, job, onProgress);
  }

  #leastBusy() {
    return this.threads.reduce((best, thread) => (thread.load < best.load ? thread : best));
  }

  /**
   * @param {PlacementQuery} query
   * @param {number} shares
   * @param {Job} job
   * @param {OnProgress} [onProgress]
   */
  async #countInShares(query, shares, job, onProgress) {
    /** The fraction done of each share under way. @type {Map<number, number>} */
    const underWay = new Map();
    let dealt = 0;
    let finished = 0;
    let total = 0n;

    const report = () => {
      const done = [...underWay.values()].reduce((sum, part) => sum + part, finished);
      onProgress?.(done / shares);
    };

    /** @param {Thread} thread */
    async function work(thread) {
      while (dealt < shares) {
        const index = dealt++;
        const request = { countShare: { query, index, of: shares } };
        const count = await solveDespiteCrashes(thread, request, job, (done) => {
          underWay.set(index, Math.max(done ?? 0, underWay.get(index) ?? 0));
          report();
        });
        total += count;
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
    return total;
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
