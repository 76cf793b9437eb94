/** Nothing that a caller does uses the module up. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { initSync } from "../../module/wasm/solver.js";
import { assertRefused } from "./helpers.js";

await lab.init();
const { memory } = initSync();

const REACH = { rows: 8, cols: 8, at: [1, 1] };
const QUEENS = { piece: "queen", n: 4 };
const THROWN = new Error("from the caller's object");

function explode() {
  throw THROWN;
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

const throwingAt = (object, key) =>
  Object.defineProperty(object, key, { get: explode, enumerable: true });

test("an object that throws when it is read is refused, any number of times", () => {
  const calls = [
    () => lab.reach(revoked({})),
    () => lab.reach(new Proxy(REACH, { ownKeys: explode })),
    () => lab.reach(throwingAt({ ...REACH }, "blocked")),
    () => lab.reach({ ...REACH, rows: revoked({}) }),
    () => lab.reach({ ...REACH, rows: { valueOf: explode, toString: explode } }),
    () => lab.reach({ ...REACH, at: revoked([]) }),
    () => lab.reach({ ...REACH, at: throwingAt([1, 1], 1) }),
    () => lab.reach({ ...REACH, at: throwingAt(new Int8Array(2), "length") }),
    () => lab.reach({ ...REACH, blocked: new Proxy([], { get: explode }) }),
    () => lab.reach({ ...REACH, blocked: [[2, 2], revoked([])] }),
    () => lab.listing({ ...QUEENS, piece: revoked(() => {}) }),
    () => lab.placement(QUEENS, revoked({})),
    () => lab.placementNumber(QUEENS, throwingAt([2, 4, 1, 3], 3)),
    () => lab.parseBoards(revoked({})),
  ];
  for (let turn = 0; turn < 1500; turn++) {
    for (const call of calls) assertRefused(call, "invalid-input");
  }
  assert.equal(lab.reach(REACH).queenOnly, 18n);
});

test("the caller's exception is the refusal's cause", () => {
  const query = throwingAt({ ...REACH }, "cols");
  assert.throws(() => lab.reach(query), { message: /^cols could not be read/, cause: THROWN });
});

test("a getter may itself call the module", () => {
  const get = () => lab.countPlacements(QUEENS) * 4n;
  assert.equal(lab.reach(Object.defineProperty({ ...REACH }, "rows", { get })).queenOnly, 18n);
});

test("listings hold no wasm memory, whether unread or left half read", () => {
  const open = () => [
    lab.listing({ piece: "queen", n: 64 }),
    lab.listing({ piece: "bishop", n: 64 })[Symbol.iterator](),
  ];
  open()[1].next();
  const before = memory.buffer.byteLength;
  const kept = Array.from({ length: 500 }, open);
  for (const [, reader] of kept) assert.match(reader.next().value, /^solutia 1\n/);
  assert.equal(memory.buffer.byteLength, before);
  assert.match(kept[0][1].next().value, /^solutia 2\n/);
});
