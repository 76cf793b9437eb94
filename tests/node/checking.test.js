/** `checkListing` through the shipped wasm. The reader and the diagnosis are tested natively. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { assertRefused, readData } from "./helpers.js";

await lab.init();

const FIVE_QUEENS = readData("listings/dame-5.txt");
const WITH_A_BAD_BOARD = "2 4 1 3\n3 1 4 2\n3 2 1 4\n";
const brief = ({ verdict, piece, n, boards, causes }) => [verdict, piece, n, boards, causes];

test("a result has the verdict, the task, the count, the causes, a message and a link", () => {
  const result = lab.checkListing(FIVE_QUEENS);
  assert.deepEqual(Object.keys(result).sort(), [
    "boards",
    "causes",
    "goal",
    "link",
    "message",
    "n",
    "piece",
    "verdict",
  ]);
  assert.deepEqual(brief(result), ["right", "queen", 5, 10, []]);
  assert.match(result.message, /all 10 solutions for 5 queens/);
});

test("a mistake is named, and its link replays the faulty program", () => {
  const result = lab.checkListing("2 4 1 3\n");
  assert.deepEqual(brief(result), ["partial", "queen", 4, 1, ["first-only"]]);
  assert.match(result.link, /^#place\?.*mistake=first-only/);
});

test("bad boards that no mistake explains are given without a cause", () => {
  const result = lab.checkListing(WITH_A_BAD_BOARD);
  assert.deepEqual(brief(result), ["wrong", "queen", 4, 3, []]);
  assert.match(result.message, /Board 3, on line 3, is invalid/);
});

test("the task comes from the options, then the letters, then the name", () => {
  const piece = (text, options) => lab.checkListing(text, options).piece;
  assert.equal(piece("T .\n. T", { piece: "bishop", name: "dame.txt" }), "bishop");
  assert.equal(piece("T .\n. T", { name: "dame.txt" }), "rook");
  assert.equal(piece("1 2\n2 1", { name: "ture.txt" }), "rook");
  assert.match(lab.checkListing("2 4 1 3").message, /queens were assumed/);
  assert.equal(lab.checkListing("2 4 1 3", { n: 4n, pinned: [[1, 2]] }).verdict, "right");
  assert.equal(lab.checkListing("3 1 4 2", { forbidden: [[1, 2]] }).verdict, "right");
  assert.equal(lab.checkListing("[]", { n: 3 }).verdict, "right");
});

test("the goal is an option, and the result names it", () => {
  const judged = (options) => {
    const { verdict, goal } = lab.checkListing("92", options);
    return [verdict, goal];
  };
  assert.deepEqual(judged(), ["right", "count"]);
  assert.deepEqual(judged({ n: 8 }), ["partial", "all"]);
  assert.deepEqual(judged({ n: 7, goal: "count" }), ["wrong", "count"]);
  assertRefused(() => judged({ goal: "queen" }), "invalid-input", "goal");
});

test("messages and refusals are in the language asked for", () => {
  assert.match(lab.checkListing(FIVE_QUEENS, { lang: "ro" }).message, /5 dame/);
  assert.match(lab.checkListing(FIVE_QUEENS, { lang: "zh" }).message, /皇后/);
  const call = () => lab.checkListing("2 4 1 3\n3 1 four 2", { lang: "ro" });
  assertRefused(call, "invalid-input", "Rândul 2");
});

test("bad arguments are refused by name", () => {
  for (const [text, options, phrase] of [
    [2413, undefined, "a string"],
    ["2 4 1 3", { peice: "queen" }, "peice"],
    ["2 4 1 3", { piece: "king" }, "king"],
    ["2 4 1 3", { n: 0 }, "0"],
    ["2 4 1 3", { n: 4, pinned: [[5, 1]] }, "[5, 1]"],
    ["2 4 1 3", { lang: "xx" }, "xx"],
    ["2 4 1 3", { name: 7 }, "name"],
  ]) {
    assertRefused(() => lab.checkListing(text, options), "invalid-input", phrase);
  }
});

test("a text past 256 MB is refused", () => {
  assertRefused(() => lab.checkListing("\n".repeat(2 ** 28 + 1)), "too-large", "257 MB", "256 MB");
});

test("a solver on workers answers alike, and can be aborted", async () => {
  const solver = await lab.openSolver({ workers: 1 });
  try {
    const task = { piece: "queen", n: 5, lang: "ro" };
    const signal = new AbortController().signal;
    const expected = lab.checkListing(FIVE_QUEENS, task);
    assert.deepEqual(await solver.checkListing(FIVE_QUEENS, task, { signal }), expected);
    assert.deepEqual(await solver.checkListing(FIVE_QUEENS, { ...task, signal }), expected);
    const stopped = solver.checkListing(FIVE_QUEENS, { signal: AbortSignal.abort("stop") });
    await assert.rejects(stopped, (reason) => reason === "stop");
  } finally {
    await solver.close();
  }
});
