/** What the module's tests share: the reference values and a check of refusals. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The text of a file under tests/data. */
export const readData = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

/** The reference values, with their decimal strings as `bigint`. */
export const known = JSON.parse(readData("known-answers.json"), (_, value) =>
  typeof value === "string" && /^\d+$/.test(value) ? BigInt(value) : value,
);

/** The published counts, from n = 1, whose name starts with `name`. */
export const knownCounts = (name) =>
  Object.entries(known.counts).find(([key]) => key.startsWith(name))[1];

/** Asserts that `call` is refused with `code`, in a message that has each of `phrases`. */
export function assertRefused(call, code, ...phrases) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code, error.message);
    for (const phrase of phrases) {
      assert.ok(error.message.includes(phrase), `"${error.message}" lacks "${phrase}"`);
    }
    return true;
  });
}

/** The numbers from 1 to `last`. */
export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
