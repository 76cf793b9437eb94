/**
 * The memory of a worker, and the longest it runs without a pause, on the largest boards. Most take
 * far too long to finish, so a few of their shares each run for a moment.
 */

import assert from "node:assert/strict";
import { newInstance } from "./instance.js";
import { atMost } from "./table.js";
import { timeOnce } from "./timing.js";

const SHARE_MILLISECONDS = 500;
/** Where the sampled shares lie among all. The first ones hold the most lopsided splits. */
const PLACES = [0, 0.001, 0.1, 0.9];
/** A cancel has to take effect within this time, and can do so only at a pause. */
const CANCEL_MILLISECONDS = 100;

/** A third of the squares, scattered so that they form one group. */
const SCATTERED = Array.from({ length: 24 * 24 }, (_, at) => [
  1 + Math.floor(at / 24),
  1 + (at % 24),
])
  .filter(([row, col]) => (row * col + col ** 3) % 29 < 9)
  .join(";");

/** @type {[what: string, fields: string, shares: number][]} */
const BOARDS = [
  ["20 queens", "piece=queen&n=20", 40],
  ["23 queens", "piece=queen&n=23", 20_000],
  ["25 queens", "piece=queen&n=25", 1_000_000],
  ["27 queens", "piece=queen&n=27", 1_000_000],
  ["27 queens, three pinned", "piece=queen&n=27&pinned=1,1;2,27;27,3", 1_000_000],
  ["20 bishops", "piece=bishop&n=20", 1],
  ["24 rooks, scattered forbidden squares", `piece=rook&n=24&forbidden=${SCATTERED}`, 1],
];

export async function benchMemory() {
  for (const [what, fields, shares] of BOARDS) {
    const { solver, megabytes } = await newInstance();
    let [longest, pauses] = [0, 0];
    for (const index of new Set(PLACES.map((place) => Math.floor(place * shares)))) {
      const task = solver.countShare(`#place?${fields}`, index, shares);
      const deadline =
        shares > 1 ? performance.now() + SHARE_MILLISECONDS : Number.POSITIVE_INFINITY;
      let turn;
      do {
        turn = timeOnce(() => task.run(0));
        pauses += Number("progress" in turn.answer);
        longest = Math.max(longest, turn.milliseconds);
      } while (!("answer" in turn.answer) && performance.now() < deadline);
      task.free();
    }
    assert.ok(pauses > 0, `${what} is counted at once, so it shows nothing.`);
    atMost(what, megabytes(), "MB", 256);
    atMost("  longest without a pause", longest, "ms", CANCEL_MILLISECONDS);
  }
}
