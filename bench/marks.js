/** Counts on squares and around marks, on one thread, each beside the total of the empty board. */

import assert from "node:assert/strict";
import { countPlacements, init, placement } from "../module/index.js";
import { newInstance } from "./instance.js";
import { markedQuery } from "./marked.js";
import { note, noteTime } from "./table.js";
import { timeBest } from "./timing.js";

/** @type {import("./marked.js").MarkedBoard[]} */
const MOSTLY_PINNED = [
  ["queen", 50, 30, 0],
  ["queen", 1000, 990, 0],
  ["queen", 1000, 970, 0],
  ["bishop", 1000, 990, 0],
];

export async function benchMarks() {
  await init();
  const { solve } = await newInstance();
  /** @type {(forbidden?: object[]) => object} */
  const queens = (forbidden = []) => ({ piece: "queen", n: 16, pinned: [], forbidden });
  const hindered = queens([[3, 5]]);
  const unknown = [0, []];
  /** @type {Record<string, object[]>} */
  const work = {
    "the counts on squares": [{ CountBySquare: { query: queens(), is_distinct: false } }],
    "the same, of distinct solutions": [{ CountBySquare: { query: queens(), is_distinct: true } }],
    "one square forbidden": [{ CountPlacements: { query: hindered } }],
    "the same, and then the distinct ones": [
      { CountPlacements: { query: hindered } },
      { CountDistinct: { query: hindered, total: unknown } },
    ],
  };
  const total = timeBest(() => solve({ CountPlacements: { query: queens() } }));
  noteTime("16 queens", total.milliseconds);
  for (const [what, requests] of Object.entries(work)) {
    const { milliseconds } = timeBest(() => requests.map(solve));
    noteTime(`  ${what}`, milliseconds);
    note("    over the total", milliseconds / total.milliseconds, "x");
  }

  for (const board of MOSTLY_PINNED) {
    const query = markedQuery(board);
    const count = timeBest(() => countPlacements(query));
    assert.ok(placement(query, 1) && count.answer > 0n);
    noteTime(`${board[1]} ${board[0]}s with ${board[2]} pins: ${count.answer}`, count.milliseconds);
  }
}
