/** The page's pool of workers: what a second one gains, and how soon they stop. @import { Site } from "./browser.js" */

import { setTimeout as sleep } from "node:timers/promises";
import { withSite } from "./browser.js";
import { knownCount } from "./known.js";
import { timeInNewProcess } from "./process.js";
import { atLeast, atMost, note } from "./table.js";
import { leastOfEach } from "./timing.js";

const N = 18;
const TURNS = 3;
/** Long enough for a new page to finish starting, which would otherwise take one of the cores. */
const SETTLE_MILLISECONDS = 1000;

/**
 * The page, on a computer that seems to have so many cores.
 * @param {Site} site
 * @param {number} cores
 * @param {string} link
 */
async function open({ newPage, url }, cores, link) {
  const page = await newPage();
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, cores);
  await page.goto(url + link);
  await sleep(SETTLE_MILLISECONDS);
  return page;
}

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
 * From a change of n until the total shows. Starting the workers is part of it.
 * @param {Site} site
 * @param {number} workers
 * @param {number} n
 */
async function timeCount(site, workers, n) {
  const page = await open(site, workers, "#place?piece=queen&n=8");
  const milliseconds = await timeChange(page, n, knownCount("queen", n).toLocaleString("en"));
  await page.close();
  return milliseconds;
}

/**
 * From a change of n until a million queens are on the board.
 * @param {Site} site
 */
async function timeMillion(site) {
  const page = await open(site, 2, "#place?piece=queen&n=8");
  const milliseconds = await timeChange(page, 1_000_000, "Some solution");
  await page.close();
  return milliseconds;
}

/**
 * From a click on Cancel until the browser reports that the pool's workers have ended.
 * @param {Site} site
 */
async function timeCancel(site) {
  const page = await open(site, 2, "#place?piece=queen&n=22");
  const others = page.workers();
  await page.getByRole("button", { name: "Count", exact: true }).click();
  await sleep(SETTLE_MILLISECONDS);
  const pool = page.workers().filter((worker) => !others.includes(worker));
  if (pool.length !== 2) throw new Error(`The count runs in ${pool.length} workers, not 2.`);
  const ends = pool.map((worker) => new Promise((resolve) => worker.once("close", resolve)));
  const cancel = await page.getByRole("button", { name: "Cancel" }).elementHandle();
  const start = performance.now();
  await Promise.all([cancel?.dispatchEvent("click"), ...ends]);
  const milliseconds = performance.now() - start;
  await page.close();
  return milliseconds;
}

/**
 * Runs the same count in so many processes at once, and returns the time of the slowest. They share
 * nothing, so this shows what the computer's second core is worth.
 * @param {number} processes
 * @param {number} n
 */
async function timeApart(processes, n) {
  const counts = Array.from({ length: processes }, () => timeInNewProcess(n));
  return Math.max(...(await Promise.all(counts)));
}

export const benchPool = () =>
  withSite(async (site) => {
    const turns = [];
    for (let turn = 0; turn < TURNS; turn++) {
      const inPage = [await timeCount(site, 1, N), await timeCount(site, 2, N)];
      turns.push([...inPage, await timeApart(1, N), await timeApart(2, N)]);
    }
    const [one, two, alone, together] = leastOfEach(turns);
    note(`${N} queens in the page, one worker`, one, "ms");
    note("  two workers", two, "ms");
    atLeast("  speed-up from the second worker", one / two, "x", 1.7);
    note("  what two separate processes gain on this computer", (2 * alone) / together, "x");

    const millions = [await timeMillion(site), await timeMillion(site), await timeMillion(site)];
    atMost("A million queens appear, best of 3", Math.min(...millions), "ms", 1000);

    const cancels = [await timeCancel(site), await timeCancel(site), await timeCancel(site)];
    atMost("Cancelling 22 queens, slowest of 3", Math.max(...cancels), "ms", 100);
  });
