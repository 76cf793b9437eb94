/** A step back in the backtracking replay, early and late, with the frame that the page gets. */

import assert from "node:assert/strict";
import { emptyBoard, newInstance } from "./instance.js";
import { atMost, note } from "./table.js";
import { median, timeOnce } from "./timing.js";

/** The search for 12 queens has over 20 million steps. */
const query = emptyBoard("queen", 12);
const TURNS = 2001;

/** @param {bigint} step */
async function replayAt(step) {
  const { solve, megabytes } = await newInstance();
  /** @param {bigint} wanted */
  const show = (wanted) => solve({ backtrackingStep: { query, step: wanted } });
  const arrival = timeOnce(() => show(step));
  assert.equal(arrival.answer.step, step);
  function timeStepBack() {
    const { answer, milliseconds } = timeOnce(() => show(step - 1n));
    assert.equal(answer.step, step - 1n);
    assert.deepEqual(show(step), arrival.answer);
    return milliseconds;
  }
  return { timeStepBack, megabytes, arrival: arrival.milliseconds };
}

export async function benchReplay() {
  const [early, late] = [await replayAt(10n), await replayAt(10_000_000n)];
  const turns = Array.from({ length: TURNS }, () => [early.timeStepBack(), late.timeStepBack()]);
  const [atEarly, atLate] = [0, 1].map((which) => 1000 * median(turns.map((turn) => turn[which])));
  note("A step back from step 10, 12 queens", atEarly, "µs");
  note("A step back from step 10,000,000", atLate, "µs");
  atMost("  against step 10", atLate / atEarly, "x", 2);
  atMost("  memory", late.megabytes(), "MB", 64);
  note("  getting there from the start", late.arrival, "ms");
}
