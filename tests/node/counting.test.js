/** The counters as they ship. Native tests run a stand-in for the vectors, so only these test SIMD. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import {
  countingTrials,
  countPlainly,
  decodeReply,
  shareRequest,
  walkPlainly,
} from "../../bench/trials.js";
import { Task } from "../../module/wasm/solver.js";
import { knownCounts } from "./helpers.js";

await lab.init();

const KNOWN_COUNTS = { queen: knownCounts("queens"), bishop: knownCounts("bishops") };
/** A method that is not chosen is tried too, unless it would take longer than this. */
const SLOW_SECONDS = 0.3;

/** A function that gives whole numbers from 1 to its argument. */
function seeded(seed) {
  let state = seed;
  return (most) => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % most);
  };
}

/** Pins come from a solution, so that most boards have some; forbidden squares fall anywhere. */
function randomBoard(random, piece, n, pins, forbids) {
  const columns = lab.anyPlacement({ piece, n }, random(1e6)) ?? Array(n).fill(1);
  const squares = columns.map((col, row) => [row + 1, col]);
  const pinned = Array.from(
    { length: pins },
    () => squares.splice(random(squares.length) - 1, 1)[0],
  );
  const isPinned = ([row, col]) => pinned.some((pin) => pin[0] === row && pin[1] === col);
  const forbidden = Array.from({ length: forbids }, () => [random(n), random(n)]);
  return { piece, n, pinned, forbidden: forbidden.filter((square) => !isPinned(square)) };
}

function linkTo({ piece, n, pinned = [], forbidden = [] }) {
  return `#place?piece=${piece}&n=${n}&pinned=${pinned.join(";")}&forbidden=${forbidden.join(";")}`;
}

/** Runs each share from pause to pause, and adds them up. */
function countInShares(query, shares) {
  let total = 0n;
  for (let index = 0; index < shares; index++) {
    const task = new Task(shareRequest(query, index, shares));
    let status;
    do status = task.run(0);
    while (!("reply" in status));
    task.free();
    total += decodeReply(status.reply.bytes);
  }
  return total;
}

/**
 * Holds the counter, and each of its methods, to the plain one on `count` boards, most of which must
 * have solutions. Returns the methods that the counter chose.
 */
function compare(count, makeBoard) {
  const chosen = new Set();
  const random = seeded(count);
  let solvable = 0;
  for (let turn = 0; turn < count; turn++) {
    const query = makeBoard(random);
    const expected = countPlainly(query);
    assert.equal(lab.countPlacements(query), expected, linkTo(query));
    assert.equal(countInShares(query, 1 + random(6)), expected, linkTo(query));
    for (const trial of countingTrials(query)) {
      const { method, isChosen, seconds } = trial;
      if (isChosen) chosen.add(method);
      if (seconds > SLOW_SECONDS) trial.free();
      else assert.equal(BigInt(trial.run()), expected, `${method} ${linkTo(query)}`);
    }
    if (expected > 0n) solvable++;
  }
  assert.ok(solvable > count / 2, `only ${solvable} of ${count} boards have a solution`);
  return [...chosen].sort();
}

test("empty boards to n = 16 have the published counts", () => {
  for (const [piece, counts] of Object.entries(KNOWN_COUNTS)) {
    for (let n = 1; n <= 16; n++) {
      assert.equal(lab.countPlacements({ piece, n }), counts[n - 1], `${n} ${piece}s`);
    }
  }
});

test("so have their shares, and the plain counters", () => {
  for (const [piece, counts] of Object.entries(KNOWN_COUNTS)) {
    for (let n = 1; n <= 16; n++) assert.equal(countInShares({ piece, n }, 7), counts[n - 1]);
    for (let n = 1; n <= 9; n++) assert.equal(countPlainly({ piece, n }), counts[n - 1]);
  }
});

test("queens on boards up to 5, with each square pinned or forbidden", () => {
  for (let n = 1; n <= 5; n++) {
    for (let index = 0; index < n * n; index++) {
      const squares = [[1 + Math.floor(index / n), 1 + (index % n)]];
      for (const key of ["pinned", "forbidden"]) {
        const query = { piece: "queen", n, [key]: squares };
        assert.equal(countInShares(query, 3), countPlainly(query), linkTo(query));
      }
    }
  }
});

test("the queens sweep, on 16-bit lanes", () => {
  const chosen = compare(300, (random) => {
    const n = 3 + random(13);
    return randomBoard(random, "queen", n, Math.max(0, n - 8 - random(3)), random(n) - 1);
  });
  assert.deepEqual(chosen, ["queens sweep, 16-bit"]);
});

test("the queens sweep, on 32-bit lanes", () => {
  const chosen = compare(200, (random) => {
    const n = 16 + random(11);
    return randomBoard(random, "queen", n, n - 8 - random(3), random(n) - 1);
  });
  // Pins can leave only the first 16 columns open, and those fit the narrow lanes.
  assert.deepEqual(chosen, ["queens sweep, 16-bit", "queens sweep, 32-bit"]);
});

// On these boards the two methods take about as long, so the halves are chosen for only some.
test("the queens halves", () => {
  const chosen = [
    ...compare(4, (random) => randomBoard(random, "queen", 14, 0, random(2))),
    ...compare(2, (random) => randomBoard(random, "queen", 15, 0, 8 + random(4))),
    ...compare(3, (random) => randomBoard(random, "queen", 17, 2, random(4) - 1)),
  ];
  assert.ok(chosen.includes("queens halves"), `${chosen}`);
});

test("a pinned and a forbidden square add up to the empty board", () => {
  const squares = [[5, 12]];
  const count = (key) => lab.countPlacements({ piece: "queen", n: 16, [key]: squares });
  assert.equal(count("pinned") + count("forbidden"), KNOWN_COUNTS.queen[15]);
});

test("bishops", () => {
  compare(60, (random) => {
    const n = 4 + random(6);
    return randomBoard(random, "bishop", n, random(2) - 1, random(2 * n));
  });
});

test("rooks that avoid their own column are the derangements", () => {
  let derangements = 1n;
  for (let n = 1; n <= 24; n++) {
    derangements = BigInt(n) * derangements + (n % 2 ? -1n : 1n);
    const forbidden = Array.from({ length: n }, (_, index) => [index + 1, index + 1]);
    assert.equal(lab.countPlacements({ piece: "rook", n, forbidden }), derangements);
  }
});

test("skipping subtrees by counting them arrives where the plain walk does", () => {
  const random = seeded(1);
  for (let turn = 0; turn < 40; turn++) {
    const query = randomBoard(random, "queen", 9 + random(4), random(2) - 1, random(8));
    const k = random(Number(lab.countPlacements(query)) + 1);
    assert.deepEqual(lab.placement(query, k), walkPlainly(query, k - 1), `${linkTo(query)} ${k}`);
  }
});
