/** Every call gives the reference values. Strict equality also holds each result to its type. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { known, knownCounts, readData, upTo } from "./helpers.js";

await lab.init();

const factorial = (n) => upTo(n).reduce((product, factor) => product * BigInt(factor), 1n);

test("reach gives the reference values, as the sum of its rays", () => {
  for (const { queen, king, queenOnly, ...query } of known.reach) {
    const { rays, ...totals } = lab.reach(query);
    assert.deepEqual(totals, { queen, king, queenOnly });
    assert.equal(
      Object.values(rays).reduce((sum, ray) => sum + ray),
      queen,
    );
  }
});

test("rays are named with row 1 on top", () => {
  assert.deepEqual(lab.reach({ rows: 6, cols: 11, at: [2, 4], blocked: [[5, 7]] }).rays, {
    up: 1n,
    upRight: 1n,
    right: 7n,
    downRight: 2n,
    down: 4n,
    downLeft: 3n,
    left: 3n,
    upLeft: 1n,
  });
});

function assertIsRoute(path, { rows, cols, from, to, blocked = [] }) {
  assert.deepEqual([path[0], path.at(-1)], [from.map(BigInt), to.map(BigInt)]);
  for (const [index, [row, col]] of path.entries()) {
    assert.ok(rows === undefined || (row >= 1 && row <= rows && col >= 1 && col <= cols));
    assert.ok(!blocked.map(String).includes(`${row},${col}`));
    if (index > 0) {
      const [lastRow, lastCol] = path[index - 1];
      assert.equal((row - lastRow) ** 2n + (col - lastCol) ** 2n, 5n);
    }
  }
}

test("the knight's distances, counts and paths give the reference values", () => {
  for (const { moves, paths, ...query } of known.knight) {
    assert.equal(lab.knightDistance(query), moves);
    assert.equal(lab.countKnightPaths(query), paths);
    assert.equal(lab.knightPath(query, paths + 1n), null);
    assert.deepEqual(lab.knightPath(query), lab.knightPath(query, 1));
    for (const k of paths > 0n ? [1n, paths] : []) {
      const path = lab.knightPath(query, k);
      assert.equal(BigInt(path.length), moves + 1n);
      assertIsRoute(path, query);
    }
  }
});

test("paths are numbered by their squares, row before column", () => {
  const middles = [1, 2].map((k) => lab.knightPath({ from: [0, 0], to: [1, 1] }, k)[1]);
  assert.deepEqual(middles, [
    [-1n, 2n],
    [2n, -1n],
  ]);
});

test("paths from corner to corner have the published counts", () => {
  for (const [index, count] of knownCounts("shortest knight paths").entries()) {
    const n = index + 1;
    assert.equal(lab.countKnightPaths({ rows: n, cols: n, from: [1, 1], to: [n, n] }), count);
  }
});

test("placements have the published counts up to n = 12", () => {
  for (const n of upTo(12)) {
    assert.equal(lab.countPlacements({ piece: "queen", n }), knownCounts("queens")[n - 1]);
    assert.equal(lab.countPlacements({ piece: "bishop", n }), knownCounts("bishops")[n - 1]);
    assert.equal(lab.countPlacements({ piece: "rook", n }), factorial(n));
  }
});

test("the reference solutions have their numbers", () => {
  for (const { number, columns, ...query } of known.placements) {
    assert.deepEqual(lab.placement(query, number), columns);
    assert.equal(lab.placementNumber(query, columns), number);
  }
  assert.deepEqual(lab.placement({ piece: "queen", n: 4 }), [2, 4, 1, 3]);
});

test("no solution is an answer, not a refusal", () => {
  const clashing = {
    piece: "queen",
    n: 8,
    pinned: [
      [1, 1],
      [3, 3],
    ],
  };
  for (const query of [{ piece: "queen", n: 2 }, { piece: "queen", n: 3 }, clashing]) {
    assert.equal(lab.countPlacements(query), 0n);
    assert.equal(lab.placement(query), null);
    assert.equal(lab.anyPlacement(query), null);
    assert.equal(lab.placementNumber(query, upTo(query.n)), null);
    assert.deepEqual([...lab.listing(query)], []);
  }
  assert.equal(lab.placement({ piece: "queen", n: 8 }, 93), null);
  assert.equal(lab.placement({ piece: "rook", n: 50 }, factorial(50) + 1n), null);
});

test("numbering runs over the solutions that pins and forbidden squares leave", () => {
  for (const piece of ["rook", "bishop", "queen"]) {
    const open = { piece, n: 5 };
    const all = upTo(Number(lab.countPlacements(open))).map((k) => lab.placement(open, k));
    const left = all.filter((columns) => columns[1] === 4 && columns[2] !== 1);
    const query = { ...open, pinned: [[2, 4]], forbidden: [[3, 1]] };
    assert.equal(lab.countPlacements(query), BigInt(left.length));
    assert.deepEqual(
      upTo(left.length).map((k) => lab.placement(query, k)),
      left,
    );
    assert.deepEqual(
      left.map((columns) => lab.placementNumber(query, columns)),
      upTo(left.length).map(BigInt),
    );
    assert.ok(left.map(String).includes(String(lab.anyPlacement(query))));
  }
});

test("a seed picks the same solution as a number or a bigint", () => {
  const query = { piece: "queen", n: 100 };
  assert.deepEqual(lab.anyPlacement(query, 7), lab.anyPlacement(query, 7n));
  assert.deepEqual(lab.anyPlacement(query), lab.anyPlacement(query, 0));
  assert.notDeepEqual(lab.anyPlacement(query, 7), lab.anyPlacement(query, 8));
});

test("listings match the reference files byte for byte, and read back", () => {
  for (const [piece, name] of [
    ["rook", "ture"],
    ["bishop", "nebuni"],
    ["queen", "dame"],
  ]) {
    const [query, file] = [{ piece, n: 5 }, readData(`listings/${name}-5.txt`)];
    assert.equal([...lab.listing(query)].join(""), file);
    const boards = upTo(Number(lab.countPlacements(query))).map((k) => ({
      n: 5,
      pieces: lab.placement(query, k).map((col, index) => [index + 1, col]),
      forbidden: [],
    }));
    assert.deepEqual(lab.parseBoards(file), boards);
  }
});

test("a listing is written as it is read, and can be read again", () => {
  const endless = lab.listing({ piece: "rook", n: 64 });
  const [first, second] = endless;
  const [again] = endless;
  assert.match(second, /^solutia 2\nT \* /);
  assert.equal(again, first);
});

test("parsed boards have their pieces and forbidden squares in row order", () => {
  assert.deepEqual(lab.parseBoards("\ufeffMine\r\n..Q\r\n*..\r\nq.*\r\n"), [
    {
      n: 3,
      pieces: [
        [1, 3],
        [3, 1],
      ],
      forbidden: [
        [2, 1],
        [3, 3],
      ],
    },
  ]);
});

test("integers go in as numbers, bigints or typed arrays", () => {
  assert.equal(lab.reach({ rows: 8n, cols: 8, at: [1n, 1], blocked: undefined }).queenOnly, 18n);
  assert.equal(lab.knightDistance({ from: [-0, 0], to: BigInt64Array.of(3n, 5n) }), 4n);
  assert.equal(lab.placementNumber({ piece: "queen", n: 4n }, Uint32Array.of(3, 1, 4, 2)), 2n);
});
