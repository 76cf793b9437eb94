/**
 * Counts solutions: at once if that is quick, and after a click if it is not.
 * @import { ValueMap } from "../../board/scene"
 * @import { Manner } from "../../solver/question.js"
 * @import { PlacePosition } from "../../state/position"
 */

import { ask, askFor } from "../../solver/inquiry.js";
import { POOL_SIZE, startCount } from "../../solver/pool.js";
import { counted, roughTime } from "../../ui/format.js";
import { problemOf } from "./problem.js";

/** A count expected to take longer waits for a click. */
const UNASKED_SECONDS = 3;
/** An estimate can be wrong, so even a short count does not run on for ever. */
const PATIENCE_MILLISECONDS = 15_000;
/** Counting one square at a time repeats the count for each row, with no symmetry to help. */
const USAGE_SLOWDOWN = 3;
const MOST_REMEMBERED = 200;

/** @typedef {{total?: bigint, distinct?: bigint, isQuick?: boolean}} Counts */

/** Finished totals, so that coming back to a problem does not count it again. @type {Map<string, bigint>} */
const totals = new Map();

/**
 * @param {string} label
 * @param {string} accept
 * @param {number} seconds
 * @returns {Manner}
 */
const mannerOf = (label, accept, seconds) => ({
  label,
  accept,
  offer: `${label} takes ${roughTime(seconds)}.`,
  patience: seconds > UNASKED_SECONDS ? 0 : PATIENCE_MILLISECONDS,
  isSteady: true,
});

/** @param {PlacePosition} position */
const askSeconds = (position) => ask("countSeconds", [problemOf(position)]).value;

/** The total, if it has been counted. @param {PlacePosition} position */
export const knownTotal = (position) => totals.get(problemOf(position));

/**
 * @param {PlacePosition} position
 * @returns {Counts}
 */
export function askCounts(position) {
  const problem = problemOf(position);
  const seconds = askSeconds(position);
  const total = totals.get(problem);
  if (seconds && total === undefined) {
    const label = `Counting the solutions for ${counted(position.n, position.piece)}`;
    const manner = { ...mannerOf(label, "Count", seconds.total / POOL_SIZE), isLasting: true };
    askFor(problem, [], () => countAndRemember(problem, seconds.total), manner);
  }
  const isQuick = seconds && seconds.total < 2 * UNASKED_SECONDS;
  if (!seconds || total === undefined || !position.distinct) return { total, isQuick };
  const manner = mannerOf("Counting the distinct solutions", "Count distinct", seconds.distinct);
  return { total, isQuick, distinct: ask("countDistinct", [problem, total], manner).value };
}

/**
 * @param {string} problem
 * @param {number} seconds
 */
function countAndRemember(problem, seconds) {
  const job = startCount(problem, seconds);
  job.answer = job.answer.then((total) => {
    totals.set(problem, total);
    if (totals.size > MOST_REMEMBERED) totals.delete([...totals.keys()][0]);
    return total;
  });
  return job;
}

/**
 * How many solutions use each square.
 * @param {PlacePosition} position
 * @returns {ValueMap | undefined}
 */
export function askUsage(position) {
  const n = Number(position.n);
  const seconds = askSeconds(position);
  if (!seconds) return undefined;
  const manner = mannerOf(
    "Counting on every square",
    "Count squares",
    seconds.total * n * USAGE_SLOWDOWN,
  );
  const values = ask("countBySquare", [problemOf(position)], manner).value;
  return values && { window: { corner: [1n, 1n], rows: n, cols: n }, values };
}
