/** How long the page takes to show a count, and a million queens. @import { Site } from "./browser.js" */

import { setTimeout as sleep } from "node:timers/promises";
import { withSite } from "./browser.js";
import { knownCount } from "./known.js";
import { noteTime } from "./table.js";

const TURNS = 3;
/** Long enough for a new page to finish starting, which would otherwise take one of the cores. */
const SETTLE_MILLISECONDS = 1000;

/**
 * From a change of n until the answer has `text` in it, and the frame after that is drawn.
 * @param {import("@playwright/test").Page} page
 * @param {number} n
 * @param {string} text
 * @returns {Promise<number>}
 */
const timeChange = (page, n, text) =>
  page.getByRole("status").evaluate(
    (status, { n, text }) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        location.hash = `#place?piece=queen&n=${n}`;
        new MutationObserver(() => {
          if (!status.textContent?.includes(text)) return;
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        }).observe(status, { childList: true, subtree: true, characterData: true });
        setTimeout(() => reject(new Error(`No "${text}" in: ${status.textContent}`)), 60_000);
      }),
    { n, text },
  );

/**
 * The best of a few new pages, so that starting the workers is part of it.
 * @type {(site: Site, n: number, text: string) => Promise<number>}
 */
async function timeAnswer({ newPage, url }, n, text) {
  let best = Infinity;
  for (let turn = 0; turn < TURNS; turn++) {
    const page = await newPage();
    await page.goto(`${url}#place?piece=queen&n=8`);
    await sleep(SETTLE_MILLISECONDS);
    best = Math.min(best, await timeChange(page, n, text));
    await page.close();
  }
  return best;
}

/**
 * From a click that pins a queen until a square has the count that is left, and the frame after that is drawn.
 * @param {Site} site
 */
async function timeClick({ newPage, url }) {
  const page = await newPage();
  await page.goto(`${url}#place?piece=queen&n=12&map=1`);
  await sleep(SETTLE_MILLISECONDS);
  let slowest = 0;
  for (const [row, col] of [
    [3, 5],
    [7, 2],
    [7, 2],
    [3, 5],
    [1, 1],
    [1, 1],
  ]) {
    const watched = page.getByRole("gridcell", { name: /^row 12, column 7\b/ });
    const changed = watched.evaluate(
      (cell) =>
        new Promise((resolve) => {
          let start = 0;
          addEventListener("pointerup", (event) => (start = event.timeStamp), {
            capture: true,
            once: true,
          });
          const before = cell.ariaLabel?.match(/using it: [\d,]+/)?.[0];
          new MutationObserver(() => {
            const now = cell.ariaLabel?.match(/using it: [\d,]+/)?.[0];
            if (now && now !== before)
              requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          }).observe(cell, { attributes: true });
        }),
    );
    await sleep(SETTLE_MILLISECONDS / 2);
    const box = await page
      .getByRole("gridcell", { name: new RegExp(`^row ${row}, column ${col}\\b`) })
      .boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    slowest = Math.max(slowest, await changed);
  }
  await page.close();
  return slowest;
}

export const benchPage = () =>
  withSite(async (site) => {
    const total = knownCount("queen", 18).toLocaleString("en");
    noteTime("18 queens, counted on every core", await timeAnswer(site, 18, total));
    noteTime("12 queens, from a click to the counts on squares, at worst", await timeClick(site));
    noteTime("A million queens, drawn", await timeAnswer(site, 1_000_000, "Some solution"));
  });
