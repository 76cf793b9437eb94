/** Clocks work, in milliseconds. */

/** Quick work is repeated for this long, which also lets the engine finish compiling it. */
const REPEAT_MILLISECONDS = 1500;

/**
 * @template T
 * @param {() => T} work
 */
export function timeOnce(work) {
  const start = performance.now();
  const answer = work();
  return { answer, milliseconds: performance.now() - start };
}

/**
 * The quickest of as many runs as there is time for.
 * @template T
 * @param {() => T} work
 */
export function timeBest(work) {
  const deadline = performance.now() + REPEAT_MILLISECONDS;
  let best = timeOnce(work);
  while (performance.now() < deadline) {
    const next = timeOnce(work);
    if (next.milliseconds < best.milliseconds) best = next;
  }
  return best;
}

/** @param {() => Promise<unknown>} work */
export async function timeUntilDone(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
