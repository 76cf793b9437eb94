/** Steps back from step 10 million in every strategy, with the frame that the page gets. */

import assert from "node:assert/strict";
import { newInstance } from "./instance.js";
import { note, noteTime } from "./table.js";
import { median, timeOnce } from "./timing.js";
import { inFull } from "./trials.js";

const FAR_STEP = 10_000_000n;
/** Enough to leave the recent checkpoint behind a few times, which is the dearest step back. */
const STEPS_BACK = 1000n;

/** @type {(strategy: string, n: number) => (step: bigint) => object} */
const queens = (strategy, n) => (step) => ({
  PlacementStep: {
    run: { query: inFull({ piece: "queen", n }), strategy, seed: 0n, mistakes: 0 },
    moment: { Step: step },
    with_previous: false,
  },
});

/**
 * With a window of 60 x 40 squares.
 * @type {(strategy: string, side: bigint | null, to: [bigint, bigint], blocked?: bigint[][]) => (step: bigint) => object}
 */
const knight =
  (strategy, side, to, blocked = []) =>
  (step) => {
    const query = { rows: side, cols: side, to, blocked };
    return {
      KnightStep: {
        run: { query: { ...query, from: [1800n, 1800n] }, strategy },
        moment: { Step: step },
        with_previous: false,
        window: { corner: [1780n, 1770n], rows: 40, cols: 60 },
      },
    };
  };

/** The two squares from which a knight could reach the corner. */
const WALLS = [
  [2n, 3n],
  [3n, 2n],
];

/** The eight squares from which it could reach (1810, 1810). */
const RING = [-2n, -1n, 1n, 2n].flatMap((down) =>
  [-2n / down, 2n / down].map((right) => [1810n + down, 1810n + right]),
);

/** Each search has over 10 million steps, but for repair, which gives up long before. */
const SEARCHES = {
  "backtracking, 12 queens": queens("Backtracking", 12),
  "forward, 14 queens": queens("Forward", 14),
  "fewest, 14 queens": queens("Fewest", 14),
  "repair, 3 queens, from its last step": queens("Repair", 3),
  "breadth, infinite board": knight("Breadth", null, [9000n, 0n]),
  "both-ends, infinite board": knight("BothEnds", null, [9000n, 0n]),
  "a-star, infinite board, a near target walled in": knight("AStar", null, [1810n, 1810n], RING),
  "a-star, 3,600 x 3,600 with no route": knight("AStar", 3600n, [1n, 1n], WALLS),
  "depth, 3,600 x 3,600 with no route": knight("Depth", 3600n, [1n, 1n], WALLS),
  "depth, infinite board": knight("Depth", null, [9000n, 0n]),
};

export async function benchReplay() {
  for (const [name, requestFor] of Object.entries(SEARCHES)) {
    const { solve, megabytes } = await newInstance();
    const arrival = timeOnce(() => solve(requestFor(FAR_STEP)));
    const far = arrival.answer.step;
    assert.ok(far === FAR_STEP || name.startsWith("repair"), `${name} ends at step ${far}`);
    const times = [];
    for (let step = far - 1n; step >= far - STEPS_BACK; step--) {
      const { answer, milliseconds } = timeOnce(() => solve(requestFor(step)));
      assert.equal(answer.step, step);
      times.push(milliseconds);
    }
    assert.deepEqual(solve(requestFor(far)), arrival.answer);
    noteTime(`${name}: getting there`, arrival.milliseconds);
    noteTime("  a step back, median", median(times));
    noteTime("  slowest", Math.max(...times));
    note("  memory", megabytes(), "MB");
  }
}
