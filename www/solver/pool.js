/** Spreads a count over one worker for each core. @import { Job } from "./tasks" */

import { Crash, SolverClient, solver } from "./client.js";

export const POOL_SIZE = Math.min(navigator.hardwareConcurrency || 2, 16);

/** A shorter count is over before more workers have started. */
const LEAST_POOLED_SECONDS = 0.15;
/** Enough shares that the workers finish together, each short enough to be cheap to lose. */
const SHARES = { perWorker: 8, seconds: 10, most: 1_000_000 };
/** A share that kills this many workers would kill the next one too. */
const MOST_ATTEMPTS = 3;

/**
 * @param {string} link
 * @param {number} seconds roughly how long one thread would take
 * @returns {Job<bigint>}
 */
export function startCount(link, seconds) {
  if (seconds < LEAST_POOLED_SECONDS) return solver.start("countShare", link, 0, 1);

  const wanted = Math.max(POOL_SIZE * SHARES.perWorker, Math.ceil(seconds / SHARES.seconds));
  const shares = Math.min(wanted, SHARES.most);
  const clients = Array.from({ length: POOL_SIZE }, () => new SolverClient());
  /** @type {Set<Job<bigint>>} */
  const running = new Set();
  let [dealt, finished, total] = [0, 0, 0n];
  let [isPaused, isOver] = [false, false];

  /**
   * @param {SolverClient} client
   * @param {number} index
   */
  async function countShare(client, index) {
    for (let attempt = 1; ; attempt++) {
      const job = client.start("countShare", link, index, shares);
      if (isPaused) job.control("pause");
      running.add(job);
      try {
        return await job.answer;
      } catch (error) {
        if (!(error instanceof Crash) || attempt === MOST_ATTEMPTS || isOver) throw error;
      } finally {
        running.delete(job);
      }
    }
  }

  /** @param {SolverClient} client */
  async function work(client) {
    while (dealt < shares && !isOver) {
      // Awaited first: `total += await` would add to the total as it was before the wait.
      const count = await countShare(client, dealt++);
      total += count;
      finished++;
    }
  }

  function close() {
    isOver = true;
    for (const client of clients) client.close();
  }

  return {
    answer: Promise.all(clients.map(work))
      .then(() => total)
      .finally(close),
    get progress() {
      return [...running].reduce((sum, job) => sum + (job.progress ?? 0), finished) / shares;
    },
    control(order) {
      if (order === "cancel") return close();
      isPaused = order === "pause";
      for (const job of running) job.control(order);
    },
  };
}
