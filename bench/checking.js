/** The checker on the largest listings that the page saves, on a class, and on hostile texts. */

import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { init, listing, parseBoards } from "../module/index.js";
import { withSite } from "./browser.js";
import { newInstance } from "./instance.js";
import { atMost, note } from "./table.js";
import { timeOnce } from "./timing.js";

const MEGABYTE = 1 << 20;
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
  atMost(`${what}: ${answer.boards} boards, ${size.toFixed(0)} MB`, milliseconds / 1000, "s", 20);
  atMost("  the solver's memory and the text", megabytes() + size, "MB", 512);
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
  atMost(`${CLASS_SIZE} files of 8 queens with diagnosis, from cold`, milliseconds, "ms", 1000);
}

/**
 * @param {string} what
 * @param {() => unknown} work
 */
function benchAnswerOrRefusal(what, work) {
  const { answer, milliseconds } = timeOnce(() => {
    try {
      work();
      return "answered";
    } catch (error) {
      return error instanceof Error && "code" in error ? error.code : assert.ifError(error);
    }
  });
  note(`${what}: ${answer}`, milliseconds, "ms");
}

async function benchHostileTexts() {
  /** @type {(piece: string) => string} */
  const filled = (piece) => piece.repeat(Math.floor((64 * MEGABYTE) / piece.length));
  const texts = {
    '1 and 13,000 times ,""': `1${',""'.repeat(13_000)}`,
    "64 MB of numbers on one line": filled("1 "),
    "64 MB of cells on one line": filled("Q."),
    "64 MB of opening brackets": filled("["),
    "64 MB of blank lines": filled("\n"),
  };
  for (const [what, text] of Object.entries(texts)) {
    const { call, megabytes } = await newInstance();
    benchAnswerOrRefusal(what, () => call("checkListing", text));
    atMost("  the solver's memory", megabytes(), "MB", 512);
  }
  benchAnswerOrRefusal("parseBoards, 64 MB of short lists", () => parseBoards(filled("2 4 1 3\n")));
}

const benchZip = () =>
  withSite(async ({ newPage, url }) => {
    const buffer = Buffer.from(zipSync({ "dame.txt": new Uint8Array(300 * MEGABYTE) }));
    // The size in the zip's directory, past which the page must not unpack.
    buffer.writeUInt32LE(1, buffer.lastIndexOf("PK\x01\x02") + 24);
    const page = await newPage();
    await page.goto(`${url}#place?check=1`);
    await page.getByRole("gridcell").first().waitFor({ state: "attached" });
    const start = performance.now();
    await page.locator("#file").setInputFiles({ name: "class.zip", mimeType: "", buffer });
    await page.getByRole("alert").getByText("could not be unpacked").waitFor();
    note("A zip that hides 300 MB: refused", performance.now() - start, "ms");
  });

export async function benchChecking() {
  await init();
  await benchListing("Classic, 10 rooks", [...listing(rooks(10))].join(""), rooks(10));
  const csv = lists(11, (above, col) => (above.length > 0 ? !above.includes(col) : col <= 3));
  await benchListing("CSV, 11 rooks", csv, rooks(11));
  await benchClass();
  await benchHostileTexts();
  await benchZip();
}
