import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "../../module/index.js";
import { assertRefused, known } from "./helpers.js";

await lab.init();
const queens = { piece: "queen", n: 8 };
const knight = { rows: 8, cols: 8, from: [1, 1], to: [8, 8], blocked: [[2, 3]] };

test("the efforts of the placement strategies are the known ones", () => {
  for (const { piece, n, strategy, placedToFirst, placed, solutions } of known.strategies) {
    assert.deepEqual(lab.searchEffort({ piece, n }, { strategy }), {
      placed: BigInt(placedToFirst),
      solutions: 1n,
    });
    assert.deepEqual(lab.searchEffort({ piece, n }, { strategy, until: "all" }), {
      placed: BigInt(placed),
      solutions: BigInt(solutions),
    });
  }
  assert.equal(lab.searchEffort(queens).placed, 113n);
});

test("repair follows its seed, and finds none where there is none", () => {
  const efforts = [1, 2, 3, 1n].map((seed) =>
    lab.searchEffort({ piece: "queen", n: 100 }, { strategy: "repair", seed }),
  );
  assert.ok(efforts.every(({ solutions }) => solutions === 1n));
  assert.deepEqual(efforts[3], efforts[0]);
  assert.equal(new Set(efforts.map(({ placed }) => placed)).size, 3);
  assert.equal(lab.searchEffort({ piece: "queen", n: 3 }, { strategy: "repair" }).solutions, 0n);
});

test("the knight's strategies give their moves and the squares expanded", () => {
  for (const strategy of ["breadth", "both-ends", "a-star"]) {
    assert.equal(lab.searchEffort(knight, { strategy }).moves, lab.knightDistance(knight));
    assert.deepEqual(lab.searchEffort({ from: [0, 0], to: [0, 0] }, { strategy }), {
      moves: 0n,
      expanded: 0n,
    });
  }
  assert.ok(lab.searchEffort(knight, { strategy: "depth" }).moves > lab.knightDistance(knight));
  assert.deepEqual(lab.searchEffort({ rows: 3, cols: 3, from: [1, 1], to: [2, 2] }), {
    moves: null,
    expanded: 8n,
  });
});

test("options that make no sense are refused by name", () => {
  for (const [query, options, code, phrase] of [
    [queens, { strategy: "a-star" }, "invalid-input", "backtracking, forward, fewest, repair"],
    [knight, { strategy: "forward" }, "invalid-input", "breadth, both-ends, a-star, depth"],
    [queens, { strategy: 3 }, "invalid-input", "strategy is 3"],
    [queens, { stratgy: "forward" }, "invalid-input", '"stratgy"'],
    [queens, "forward", "invalid-input", "must be an object"],
    [queens, { until: "last" }, "invalid-input", "first, all"],
    [queens, { strategy: "repair", until: "all" }, "invalid-input", "only one solution"],
    [knight, { until: "all" }, "invalid-input", "first route"],
    [{ from: [0, 0], to: [4e5, 8e5] }, { strategy: "a-star" }, "too-large", "memory"],
    [{ n: 8 }, {}, "invalid-input", "piece is missing"],
    [{ piece: "queen", n: 65 }, { strategy: "forward" }, "too-large", "n = 64"],
    [{ from: [0, 0], to: [3, 5] }, { strategy: "depth" }, "too-large", "never ends"],
  ]) {
    assertRefused(() => lab.searchEffort(query, options), code, phrase);
  }
});

test("a solver's searchEffort can be aborted, with its signal in either place", async () => {
  const solver = await lab.openSolver({ workers: 1 });
  assert.equal((await solver.searchEffort(queens, { strategy: "fewest" })).placed, 75n);
  const [endless, options] = [{ piece: "queen", n: 30 }, { until: "all" }];
  const signal = AbortSignal.timeout(50);
  await Promise.all(
    [
      solver.searchEffort(endless, options, { signal }),
      solver.searchEffort(endless, { ...options, signal }),
    ].map((call) => assert.rejects(call, { name: "TimeoutError" })),
  );
  await solver.close();
});
