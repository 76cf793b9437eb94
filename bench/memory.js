/**
 * The memory of a worker on the largest boards. Most take far too long to finish, so a few of their
 * shares each run for a moment.
 * @import { PlacementQuery } from "../module/index.d.ts"
 */

import { newInstance } from "./instance.js";
import { note, noteTime } from "./table.js";
import { shareRequest } from "./trials.js";

const SHARE_MILLISECONDS = 500;
/** Where the sampled shares lie among all. The first ones hold the most lopsided splits. */
const PLACES = [0, 0.001, 0.1, 0.9];

/** A third of the squares, scattered so that they form one group. */
const SCATTERED = Array.from(
  { length: 24 * 24 },
  /** @returns {[number, number]} */ (_, at) => [1 + Math.floor(at / 24), 1 + (at % 24)],
).filter(([row, col]) => (row * col + col ** 3) % 29 < 9);

/** @type {[what: string, query: PlacementQuery, shares: number][]} */
const BOARDS = [
  ["20 queens", { piece: "queen", n: 20 }, 40],
  ["23 queens", { piece: "queen", n: 23 }, 20_000],
  ["25 queens", { piece: "queen", n: 25 }, 1_000_000],
  ["27 queens", { piece: "queen", n: 27 }, 1_000_000],
  [
    "27 queens, three pinned",
    {
      piece: "queen",
      n: 27,
      pinned: [
        [1, 1],
        [2, 27],
        [27, 3],
      ],
    },
    1_000_000,
  ],
  ["20 bishops", { piece: "bishop", n: 20 }, 1],
  ["24 rooks, scattered forbidden squares", { piece: "rook", n: 24, forbidden: SCATTERED }, 1],
];

export async function benchMemory() {
  for (const [what, query, shares] of BOARDS) {
    const { solver, megabytes } = await newInstance();
    const start = performance.now();
    for (const index of new Set(PLACES.map((place) => Math.floor(place * shares)))) {
      const task = new solver.Task(shareRequest(query, index, shares));
      task.run(shares > 1 ? SHARE_MILLISECONDS : Number.POSITIVE_INFINITY);
      task.free();
    }
    if (shares === 1) noteTime(what, performance.now() - start);
    note(`${what}: memory`, megabytes(), "MB");
  }
}
