/** Loading the module. It has a file of its own because it needs a process that has not loaded it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lab from "chessboard-lab";
import { assertRefused } from "./helpers.js";

test("calls are refused until init, which may be repeated or listen for an event", async () => {
  const corner = () => lab.reach({ rows: 8, cols: 8, at: [1, 1] }).queenOnly;
  assertRefused(corner, "invalid-input", "init()");
  await Promise.all([lab.init(new Event("load")), lab.init()]);
  await lab.init();
  assert.equal(corner(), 18n);
});
