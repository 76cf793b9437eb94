/** The checker on the largest listings that the page saves, and on a class. */

import assert from "node:assert/strict";
import { init, listing } from "../module/index.js";
import { newInstance } from "./instance.js";
import { note, noteTime } from "./table.js";
import { timeOnce } from "./timing.js";

const CLASS_SIZE = 30;

/** Rooks whose first row keeps three columns, which brings their listing near the limit. @param {number} n */
function rooks(n) {
  /** @type {[number, number][]} */
  const forbidden = Array.from({ length: n - 3 }, (_, index) => [1, index + 4]);
  return { piece: /** @type {const} */ ("rook"), n, forbidden };
}

/**
 * A line for each board of `n` pieces in which every piece `fits` under those above it.
 * @param {number} n
 * @param {(above: number[], col: number) => boolean} fits
 */
function lists(n, fits) {
  /** @type {(above: number[]) => string} */
  function below(above) {
    if (above.length === n) return `${above.join()}\n`;
    const parts = [];
    for (let col = 1; col <= n; col++) if (fits(above, col)) parts.push(below([...above, col]));
    return parts.join("");
  }
  return below([]);
}

/**
 * @param {string} what
 * @param {string} text
 * @param {object} task
 */
async function benchListing(what, text, task) {
  const { call, megabytes } = await newInstance();
  const { answer, milliseconds } = timeOnce(() => call("checkListing", text, task));
  assert.equal(answer.verdict, "right");
  const size = text.length / 1e6;
  noteTime(`${what}: ${answer.boards} boards, ${size.toFixed(0)} MB`, milliseconds);
  note("  memory", megabytes() + size, "MB");
}

/** Right files, files with one mistake, and damaged ones, for which every mistake is tried in vain. */
function classOfEightQueens() {
  /** @type {(test: (across: number, down: number) => boolean) => string} */
  const rejecting = (test) =>
    lists(8, (above, col) => !above.some((other, row) => test(col - other, above.length - row)));
  const right = [...listing({ piece: "queen", n: 8 })].join("");
  const kinds = [
    right,
    rejecting((across, down) => across === 0 || across === down),
    right.slice(0, 4096),
    rejecting((across, down) => across === 0 || Math.abs(across) === down).replace("3", "4"),
    right.slice(0, right.indexOf("solutia 2")),
    right.replace(/D \*(?![\s\S]*D \*)/, "* D"),
  ];
  return Array.from({ length: CLASS_SIZE }, (_, index) => kinds[index % kinds.length]);
}

async function benchClass() {
  const { call } = await newInstance();
  const files = classOfEightQueens();
  const task = { piece: "queen", n: 8 };
  const { answer, milliseconds } = timeOnce(() =>
    files.map((text) => call("checkListing", text, task)),
  );
  assert.deepEqual(answer[1].causes, ["one-diagonal"]);
  noteTime(`A class: ${CLASS_SIZE} files of 8 queens`, milliseconds);
}

export async function benchChecking() {
  await init();
  await benchListing("Classic, 10 rooks", [...listing(rooks(10))].join(""), rooks(10));
  const csv = lists(11, (above, col) => (above.length > 0 ? !above.includes(col) : col <= 3));
  await benchListing("CSV, 11 rooks", csv, rooks(11));
  await benchClass();
}
