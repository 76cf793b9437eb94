/** At each limit the answer is exact, and just past it that part alone is refused. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { assertRefused, upTo } from "./helpers.js";

await lab.init();

const FAR = 10n ** 18n;

const assertTooLarge = (call, ...phrases) => assertRefused(call, "too-large", ...phrases);

/** A query that pins all but the last two rows of some solution, and so is quick at any size. */
function nearlySolved(piece, n) {
  const columns = lab.anyPlacement({ piece, n });
  const pinned = columns.slice(0, -2).map((col, index) => [index + 1, col]);
  return { columns, query: { piece, n, pinned, forbidden: [[1, (columns[0] % n) + 1]] } };
}

test("sides and coordinates go up to 10^18", () => {
  assert.equal(lab.reach({ rows: FAR, cols: 1, at: [FAR, 1] }).queenOnly, FAR - 2n);
  assert.equal(lab.knightDistance({ from: [-FAR, -FAR / 2n], to: [FAR, FAR / 2n] }), FAR);
  assertTooLarge(
    () => lab.reach({ rows: FAR + 1n, cols: 1, at: [1, 1] }),
    "1,000,000,000,000,000,001",
    "10^18",
  );
  // The last would be 1 if it were cut to 64 bits.
  for (const row of [FAR + 1n, -FAR - 1n, 2n ** 64n + 1n]) {
    assertTooLarge(() => lab.knightDistance({ from: [0, 0], to: [row, 0] }), `${row}`, "10^18");
  }
});

test("numbers are exact up to 2^53 - 1", () => {
  assert.equal(lab.reach({ rows: 1, cols: 2 ** 53 - 1, at: [1, 1] }).queen, 2n ** 53n - 2n);
});

test("a query takes up to 100,000 marked squares", () => {
  const diagonal = (count) => upTo(count).map((at) => [at, at]);
  const reach = (count) =>
    lab.reach({ rows: FAR, cols: FAR, at: [FAR, FAR], blocked: diagonal(count) });
  assert.equal(reach(100_000).rays.upLeft, FAR - 100_001n);
  assertTooLarge(() => reach(100_001), "100,001", "100,000");
  for (const [key, fixed] of [
    ["pinned", 100_000],
    ["forbidden", 0],
  ]) {
    const rooks = (count) =>
      lab.anyPlacement({ piece: "rook", n: 100_001, [key]: diagonal(count) });
    assert.equal(
      rooks(100_000)
        .slice(0, -1)
        .filter((col, index) => col === index + 1).length,
      fixed,
    );
    assertTooLarge(() => rooks(100_001), key, "100,001", "100,000");
  }
});

/** A route whose only shortest path goes straight, in this many moves. */
const straight = (moves) => ({ from: [0, 0], to: [moves, 2 * moves] });

test("a path is listed up to 100,000 moves", () => {
  assert.equal(lab.knightPath(straight(100_000)).length, 100_001);
  assertTooLarge(() => lab.knightPath(straight(100_001)), "100,001", "100,000");
  assert.equal(lab.knightDistance(straight(100_001)), 100_001n);
});

test("paths are counted and numbered up to 1,000 moves", () => {
  assert.equal(lab.countKnightPaths(straight(1000)), 1n);
  assert.equal(lab.knightPath(straight(1000), 2), null);
  assertTooLarge(() => lab.countKnightPaths(straight(1001)), "1,001", "1,000");
  assertTooLarge(() => lab.knightPath(straight(1001), 2), "1,001", "1,000");
});

test("a wall may be any length, but not too many obstacles may stand in the way one by one", () => {
  const across = upTo(10_000).flatMap((col) => [5000, 5001].map((row) => [row, col]));
  const board = { rows: 10_000, cols: 10_000, from: [1, 1], to: [10_000, 10_000] };
  assert.equal(lab.knightDistance({ ...board, blocked: across }), null);

  const gates = upTo(50_000).flatMap((gate) => [1, 3].map((row) => [row, 1001 * gate]));
  const corridor = { rows: 3, cols: FAR, from: [1, 1], to: [1, FAR], blocked: gates };
  assertTooLarge(() => lab.knightDistance(corridor), "blocked squares");
});

test("placements come in order up to n = 64, and past it if little is open", () => {
  for (const piece of ["rook", "bishop", "queen"]) {
    for (const n of [64, 65, 1000]) {
      const { columns, query } = nearlySolved(piece, n);
      assert.deepEqual(lab.placement(query, lab.placementNumber(query, columns)), columns);
    }
    const open = { piece, n: 65, forbidden: [[1, 1]] };
    assertTooLarge(() => lab.placement(open), "n is 65", "64");
    assertTooLarge(() => lab.placementNumber(open, lab.anyPlacement(open)), "n is 65", "64");
    assertTooLarge(() => lab.listing(open), "n is 65", "64");
  }
});

test("rooks with nothing forbidden are counted and ordered up to n = 1,000", () => {
  const rooks = { piece: "rook", n: 1000 };
  const count = lab.countPlacements(rooks);
  assert.equal(
    count,
    upTo(1000).reduce((product, factor) => product * BigInt(factor), 1n),
  );
  assert.deepEqual(lab.placement(rooks, count), upTo(1000).reverse());
  assert.equal(lab.placementNumber(rooks, upTo(1000).reverse()), count);
  for (const call of [lab.countPlacements, lab.placement]) {
    assertTooLarge(() => call({ ...rooks, n: 1001 }), "n is 1,001", "1,000");
  }
});

test("counting goes up to 27 queens, 20 bishops and 24 rooks, and past that if little is open", () => {
  for (const [piece, limit] of [
    ["queen", 27],
    ["bishop", 20],
    ["rook", 24],
  ]) {
    for (const n of [limit, limit + 1, 70]) {
      const { query } = nearlySolved(piece, n);
      assert.equal(lab.countPlacements(query), BigInt([...lab.listing(query)].length));
    }
    const open = { piece, n: 70, forbidden: [[1, 1]] };
    assertTooLarge(() => lab.countPlacements(open), "n is 70", `n = ${limit}`);
  }
  assertTooLarge(() => lab.countPlacements({ piece: "queen", n: 28 }), "n is 28", "n = 27");
  assertTooLarge(() => lab.countPlacements({ piece: "bishop", n: 21 }), "n is 21", "n = 20");
});

test("some solution is found up to n = 1,000,000", () => {
  const columns = lab.anyPlacement({ piece: "queen", n: 1_000_000 });
  assert.ok(columns.every((col) => Number.isInteger(col) && col >= 1 && col <= 1_000_000));
  for (const slope of [-1, 0, 1]) {
    assert.equal(new Set(columns.map((col, row) => col + slope * row)).size, 1_000_000);
  }
  assertTooLarge(
    () => lab.anyPlacement({ piece: "queen", n: 1_000_001 }),
    "1,000,001",
    "1,000,000",
  );
});

test("text is read up to 64 MB", () => {
  const padded = (bytes) => "2 4 1 3\n".padEnd(bytes);
  assert.equal(lab.parseBoards(padded(64 * 2 ** 20))[0].n, 4);
  assertTooLarge(() => lab.parseBoards(padded(64 * 2 ** 20 + 1)), "65 MB", "64 MB");
});
