/** Bad input gets an error with a code and a message, and the module goes on working. */

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import * as lab from "chessboard-lab";
import { assertRefused } from "./helpers.js";

await lab.init();

const REACH = { rows: 8, cols: 8, at: [1, 1] };
const KNIGHT = { rows: 8, cols: 8, from: [1, 1], to: [8, 8] };
const QUEENS = { piece: "queen", n: 4 };
const SOLUTION = [2, 4, 1, 3];

/** Each call that takes a query, a query that it accepts, and its keys that list squares. */
const CALLS = [
  [lab.reach, REACH, ["blocked"]],
  ...[lab.knightDistance, lab.countKnightPaths, lab.knightPath].map((call) => [
    call,
    KNIGHT,
    ["blocked"],
  ]),
  ...[
    lab.countPlacements,
    lab.placement,
    lab.anyPlacement,
    lab.listing,
    (query) => lab.placementNumber(query, SOLUTION),
  ].map((call) => [call, QUEENS, ["pinned", "forbidden"]]),
];

/** Values that are no integers, and how a message names them. */
const NOT_INTEGERS = [
  [2.5, "2.5"],
  [Number.NaN, "NaN"],
  [Number.POSITIVE_INFINITY, "Infinity"],
  [2 ** 53, "9007199254740992"],
  ["8", 'the text "8"'],
  [true, "true"],
  [[8], "an array"],
  [Object.create(null), "an object"],
  [() => 8, "a function"],
  [Symbol("eight"), "Symbol(eight)"],
];

const assertInvalid = (call, ...phrases) => assertRefused(call, "invalid-input", ...phrases);
const sizeKeys = (query) => ["rows", "cols", "n"].filter((key) => key in query);
const squareKeys = (query) => ["at", "from", "to"].filter((key) => key in query);

afterEach(() => {
  assert.equal(lab.reach(REACH).queenOnly, 18n);
  assert.equal(lab.knightDistance(KNIGHT), 6n);
  assert.deepEqual(lab.placement(QUEENS), SOLUTION);
});

test("a query must be an object with known keys", () => {
  for (const [call, query] of CALLS) {
    assertInvalid(() => call(), "The query is missing");
    assertInvalid(() => call(null), "The query is null");
    assertInvalid(() => call([8, 8]), "The query is an array");
    assertInvalid(() => call({ ...query, colour: 1 }), '"colour"', Object.keys(query).join(", "));
  }
});

test("no required key may be left out", () => {
  for (const [call, query] of CALLS) {
    for (const key of Object.keys(query)) {
      const isLoneSide = query === KNIGHT && sizeKeys(query).includes(key);
      const cause = isLoneSide ? "Only one of rows and cols" : `${key} is missing`;
      assertInvalid(() => call({ ...query, [key]: undefined }), cause);
    }
  }
});

test("sizes must be positive integers", () => {
  for (const [call, query] of CALLS) {
    for (const key of sizeKeys(query)) {
      for (const [value, name] of [...NOT_INTEGERS, [0, "0"], [-3n, "-3"]]) {
        assertInvalid(() => call({ ...query, [key]: value }), `${key} is ${name}, but`);
      }
    }
  }
});

test("squares must be pairs of integers on the board", () => {
  const badSquares = [
    ["e4", '"e4"'],
    [[1], "has 1 item, but must be [row, column]"],
    [[1, 2, 3], "3 items"],
    [[0, 1], "[0, 1] is off the board"],
    [[1, 9], "[1, 9] is off the board"],
    // It would be on the board if it were cut to 32 bits.
    [[2 ** 32 + 2, 2], "[4294967298, 2] is off the board"],
    ...NOT_INTEGERS.map(([value, name]) => [[1, value], `the column is ${name}`]),
  ];
  for (const [call, query, listKeys] of CALLS) {
    for (const [square, cause] of badSquares) {
      for (const key of squareKeys(query))
        assertInvalid(() => call({ ...query, [key]: square }), cause);
      for (const key of listKeys)
        assertInvalid(() => call({ ...query, [key]: [square] }), key, cause);
    }
    for (const key of listKeys) {
      assertInvalid(() => call({ ...query, [key]: "2,2" }), key, "an array of squares");
      assertInvalid(() => call({ ...query, [key]: [2, 2] }), key, "[row, column]");
    }
  }
});

test("a piece, a start or a target may not be blocked", () => {
  for (const [call, query] of CALLS) {
    for (const square of squareKeys(query).map((key) => query[key])) {
      assertInvalid(
        () => call({ ...query, blocked: [square] }),
        `[${square.join(", ")}] is blocked`,
      );
    }
  }
});

test("the piece must be one of the three", () => {
  for (const [piece, name] of [
    ["king", '"king"'],
    ["Queen", '"Queen"'],
    [3, "3"],
    [null, "null"],
  ]) {
    assertInvalid(() => lab.placement({ piece, n: 4 }), `piece is ${name}`, "rook, bishop, queen");
  }
});

test("paths and solutions are numbered from 1", () => {
  for (const [k, name] of [...NOT_INTEGERS, [0, "0"], [-1n, "-1"], [null, "null"]]) {
    assertInvalid(() => lab.knightPath(KNIGHT, k), `k is ${name}, but`);
    assertInvalid(() => lab.placement(QUEENS, k), `k is ${name}, but`);
  }
});

test("a seed must be an integer", () => {
  for (const [seed, name] of NOT_INTEGERS) {
    assertInvalid(() => lab.anyPlacement(QUEENS, seed), `seed is ${name}, but`);
  }
});

test("columns must be one on the board for each row", () => {
  assertInvalid(() => lab.placementNumber(QUEENS, "2413"), 'columns is the text "2413"');
  assertInvalid(() => lab.placementNumber(QUEENS, [2, 4, 1]), "3 items", "4 rows");
  assertInvalid(() => lab.placementNumber(QUEENS, [1, 3, 0, 2]), "Column 0", "1 to 4");
  assertInvalid(() => lab.placementNumber(QUEENS, [2, 4, 1, 3.5]), "3.5");
});

test("text must be a string that holds boards", () => {
  assertInvalid(() => lab.parseBoards(2413), "The text is 2413", "a string");
  assertInvalid(() => lab.parseBoards(""), "no board");
  assertInvalid(() => lab.parseBoards("2 4 1 3\n3 1 4"), "Line 2");
  assertInvalid(() => lab.parseBoards("2 4 1 3\n3 1 \ud800 2"), "Line 2");
});

test("refusals do not use the module up", () => {
  for (let turn = 0; turn < 20_000; turn++) {
    assertInvalid(() => lab.reach({ ...REACH, at: [9, 9] }), "[9, 9]");
  }
});
