/**
 * Times each method on a spread of boards, and prints the factor that would fit its estimate to this
 * machine. docs/algorithms.md says where each factor goes.
 */

import assert from "node:assert/strict";
import { init } from "../module/index.js";
import { markedQuery } from "./marked.js";
import { note } from "./table.js";
import { median, timeOnce } from "./timing.js";
import { countingTrials, listingTrials } from "./trials.js";

/** @typedef {import("../generated/trials/trials.js").Trial} Trial */
/** @typedef {import("./marked.js").MarkedBoard} Board */
/** @typedef {{method: string, isChosen: boolean, estimated: number, measured: number}} Timing */

/** A method that is expected to take longer on a board is not run on it. */
const MOST_SECONDS = 4;
/** A quick method is repeated for this long, and its best time counts. */
const REPEAT_MILLISECONDS = 300;

/** @type {Board[]} */
const COUNTED = [
  ["queen", 12, 0, 0],
  ["queen", 13, 0, 0],
  ["queen", 14, 0, 0],
  ["queen", 15, 0, 0],
  ["queen", 16, 0, 0],
  ["queen", 17, 0, 0],
  ["queen", 13, 0, 2],
  ["queen", 14, 0, 4],
  ["queen", 15, 0, 5],
  ["queen", 16, 0, 25],
  ["queen", 18, 0, 45],
  ["queen", 15, 1, 0],
  ["queen", 16, 2, 0],
  ["queen", 17, 2, 0],
  ["queen", 18, 2, 0],
  ["queen", 19, 4, 0],
  ["queen", 22, 6, 0],
  ["queen", 26, 9, 0],
  ["queen", 27, 0, 72],
  ["queen", 40, 0, 80],
  ["queen", 50, 30, 0],
  ["queen", 50, 28, 0],
  ["queen", 100, 74, 0],
  ["queen", 1000, 970, 0],
  ["queen", 1000, 968, 0],
  ["bishop", 8, 0, 0],
  ["bishop", 9, 0, 0],
  ["bishop", 11, 0, 0],
  ["bishop", 14, 0, 0],
  ["bishop", 16, 0, 0],
  ["bishop", 17, 0, 0],
  ["bishop", 18, 0, 0],
  ["bishop", 12, 0, 40],
  ["bishop", 16, 0, 30],
  ["bishop", 14, 5, 0],
  ["bishop", 16, 7, 0],
  ["bishop", 18, 4, 0],
  ["bishop", 20, 8, 0],
  ["bishop", 20, 11, 0],
  ["bishop", 40, 29, 0],
  ["bishop", 100, 90, 0],
  ["bishop", 100, 88, 0],
  ["bishop", 1000, 990, 0],
  ["bishop", 1000, 988, 0],
  ["rook", 10, 0, 15],
  ["rook", 14, 0, 5],
  ["rook", 14, 0, 30],
  ["rook", 17, 0, 12],
  ["rook", 18, 0, 30],
  ["rook", 20, 0, 8],
  ["rook", 20, 0, 20],
  ["rook", 24, 0, 3],
  ["rook", 24, 0, 30],
  ["rook", 25, 0, 10],
  ["rook", 25, 0, 30],
];
/** @type {Board[]} */
const LISTED = [
  ["queen", 12, 0, 2],
  ["queen", 13, 0, 2],
  ["queen", 14, 0, 15],
  ["queen", 14, 0, 0],
  ["queen", 15, 1, 0],
  ["queen", 16, 1, 0],
  ["queen", 16, 2, 0],
  ["queen", 20, 5, 0],
];

export async function benchCosts() {
  await init();
  /** @type {Timing[]} */
  const timings = [];
  let worstChoice = 1;
  for (const board of COUNTED) {
    const query = markedQuery(board);
    const results = timeBoard(board, () => countingTrials(query));
    assert.ok(new Set(results.map(({ answer }) => answer)).size <= 1, `${board}`);
    const quickest = Math.min(...results.map(({ measured }) => measured));
    const chosen = results.find(({ isChosen }) => isChosen);
    if (chosen) worstChoice = Math.max(worstChoice, chosen.measured / quickest);
    timings.push(...results);
  }
  for (const board of LISTED) {
    const query = markedQuery(board);
    timings.push(...timeBoard(board, () => listingTrials(query)));
  }

  console.log();
  for (const method of new Set(timings.map(({ method }) => method))) {
    const ratios = timings
      .filter((timing) => timing.method === method)
      .map(({ measured, estimated }) => measured / estimated);
    const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
    note(`Factor for ${method}`, median(ratios), `x   from ${range.join(" to ")}`);
  }
  note("The chosen method against the quickest, at worst", worstChoice, "x");
}

/**
 * Times and prints each of the trials that `prepare` makes.
 * @param {Board} board
 * @param {() => Trial[]} prepare
 */
function timeBoard([piece, n, pins, percentForbidden], prepare) {
  console.log(`${n} ${piece}s, ${pins} pinned, ${percentForbidden}% forbidden`);
  return prepare().flatMap((trial, index) => {
    const { method, seconds, isChosen } = trial;
    trial.free();
    if (seconds > MOST_SECONDS) return [];
    const { answer, milliseconds: measured } = timeTrial(prepare, index);
    const estimated = 1000 * seconds;
    const ratio = (measured / estimated).toFixed(2);
    const what = `  ${method}${isChosen ? " (chosen)" : ""}`;
    note(what, measured, `ms  ${ratio} times the estimate of ${estimated.toFixed(2)}`);
    return [{ method, isChosen, estimated, measured, answer }];
  });
}

/**
 * The quickest run of one trial. A trial runs only once, so each run prepares it afresh.
 * @param {() => Trial[]} prepare
 * @param {number} index
 */
function timeTrial(prepare, index) {
  const runOnce = () => {
    const trials = prepare();
    const [trial] = trials.splice(index, 1);
    for (const other of trials) other.free();
    return timeOnce(() => trial.run());
  };
  const deadline = performance.now() + REPEAT_MILLISECONDS;
  let best = runOnce();
  while (performance.now() < deadline) {
    const next = runOnce();
    if (next.milliseconds < best.milliseconds) best = next;
  }
  return best;
}
