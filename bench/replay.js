/**
 * Steps back from step 10 million in every strategy, with the frame that the page gets.
 * @import { KnightStrategy, PlacementStrategy, Request } from "../module/wasm/solver.js"
 */

import assert from "node:assert/strict";
import { emptyBoard, newInstance } from "./instance.js";
import { note, noteTime } from "./table.js";
import { median, timeOnce } from "./timing.js";

const FAR_STEP = 10_000_000n;
/** Enough to leave the recent checkpoint behind a few times, which is the dearest step back. */
const STEPS_BACK = 1000n;

/** @type {(strategy: PlacementStrategy, n: number) => (step: bigint) => Request} */
const queens = (strategy, n) => (step) => ({
  placementStep: {
    run: { query: emptyBoard("queen", n), strategy, seed: 0n, mistakes: 0 },
    moment: { step },
  },
});

/**
 * With a window of 60 x 40 squares.
 * @type {(strategy: KnightStrategy, side: bigint | null, to: [bigint, bigint], blocked?: bigint[]) => (step: bigint) => Request}
 */
const knight =
  (strategy, side, to, blocked = []) =>
  (step) => {
    const query = { rows: side, cols: side, to, blocked: new BigInt64Array(blocked) };
    return {
      knightStep: {
        run: { query: { ...query, from: [1800n, 1800n] }, strategy },
        moment: { step },
        window: { corner: [1780n, 1770n], rows: 40, cols: 60 },
      },
    };
  };

/** The two squares from which a knight could reach the corner. */
const WALLS = [2n, 3n, 3n, 2n];

/** The eight squares from which it could reach (1810, 1810). */
const RING = [-2n, -1n, 1n, 2n].flatMap((down) =>
  [-2n / down, 2n / down].flatMap((right) => [1810n + down, 1810n + right]),
);

/** Each search has over 10 million steps, but for repair, which gives up long before. */
const SEARCHES = {
  "backtracking, 12 queens": queens("backtracking", 12),
  "forward, 14 queens": queens("forward", 14),
  "fewest, 14 queens": queens("fewest", 14),
  "repair, 3 queens, from its last step": queens("repair", 3),
  "breadth, infinite board": knight("breadth", null, [9000n, 0n]),
  "both-ends, infinite board": knight("bothEnds", null, [9000n, 0n]),
  "a-star, infinite board, a near target walled in": knight("aStar", null, [1810n, 1810n], RING),
  "a-star, 3,600 x 3,600 with no route": knight("aStar", 3600n, [1n, 1n], WALLS),
  "depth, 3,600 x 3,600 with no route": knight("depth", 3600n, [1n, 1n], WALLS),
  "depth, infinite board": knight("depth", null, [9000n, 0n]),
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
