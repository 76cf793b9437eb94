/**
 * What panning and playing cost the page's main thread, read from the browser's own trace.
 * @import { Page } from "@playwright/test"
 * @import { Site } from "./browser.js"
 */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { withSite } from "./browser.js";
import { noteTime } from "./table.js";
import { median } from "./timing.js";

const FRAMES = 60;
/** Long enough for the page to fetch a map and to rebuild its grid of cells. */
const SETTLE_MILLISECONDS = 400;
/** Enough presses of "Zoom out" to pass the smallest squares that still get a map. */
const ZOOM_LEVELS = 8;
const RACE_MILLISECONDS = 5000;
/** Each takes longer than that. */
const RACES = {
  "22 queens": "#place?n=22&versus=forward",
  "the knight": "#knight?from=0,0&to=400,300&versus=both-ends",
};

/** @param {number[]} tasks */
const sumOf = (tasks) => tasks.reduce((sum, task) => sum + task);

/**
 * The same route in the middle of a square board.
 * @param {bigint} side
 */
function linkFor(side) {
  /** @type {(down: bigint, right: bigint) => string} */
  const at = (down, right) => `${side / 2n + down},${side / 2n + right}`;
  const blocked = [at(1n, 2n), at(2n, 1n), at(2n, 2n)].join(";");
  return `#knight?rows=${side}&cols=${side}&from=${at(0n, 0n)}&to=${at(3n, 5n)}&blocked=${blocked}`;
}

/**
 * @param {Site} site
 * @param {string} link
 */
async function open({ newPage, url }, link) {
  const page = await newPage();
  await page.goto(url + link);
  await page.getByRole("status").filter({ hasText: "moves" }).waitFor();
  await sleep(SETTLE_MILLISECONDS);
  return page;
}

/**
 * The milliseconds of each task on the main thread while something is done.
 * @param {Site} site
 * @param {Page} page
 * @param {() => Promise<void>} act
 */
async function tasksDuring({ browser }, page, act) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  await sleep(SETTLE_MILLISECONDS);
  /** @type {{name: string, pid: number, tid: number, dur?: number, args: {name?: string}}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mains = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events
    .filter(({ name }) => name === "ThreadControllerImpl::RunTask")
    .filter((task) => mains.some(({ pid, tid }) => pid === task.pid && tid === task.tid));
  assert.ok(tasks.length >= FRAMES, "The trace does not show the main thread's tasks.");
  return tasks.map(({ dur = 0 }) => dur / 1000);
}

/**
 * Drags the board in a circle. The browser delivers one move of the mouse a frame.
 * @type {(site: Site, page: Page) => Promise<number[]>}
 */
const tasksOfPan = (site, page) =>
  tasksDuring(site, page, async () => {
    await page.mouse.move(700, 400);
    await page.mouse.down({ button: "middle" });
    for (let frame = 1; frame <= FRAMES; frame++) {
      const angle = (2 * Math.PI * frame) / FRAMES;
      await page.mouse.move(400 + 300 * Math.cos(angle), 400 + 300 * Math.sin(angle));
    }
    await page.mouse.up({ button: "middle" });
  });

/**
 * Plays two boards at full speed, while their chart is being computed.
 * @param {Site} site
 * @param {string} link
 */
async function tasksOfRace(site, link) {
  const page = await site.newPage();
  await page.goto(`${site.url}${link}&step=0`);
  await page.locator(".counters").nth(1).waitFor();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  const tasks = await tasksDuring(site, page, async () => {
    await page.locator("#play").click();
    await sleep(RACE_MILLISECONDS);
  });
  assert.doesNotMatch(await page.locator("#number").inputValue(), /^\d?$/, "It did not play.");
  await page.close();
  return tasks;
}

/**
 * @param {Site} site
 * @param {bigint} side
 */
async function timeFrame(site, side) {
  const page = await open(site, linkFor(side));
  const box = await page.getByRole("gridcell", { name: "move 2" }).boundingBox();
  const frames = [];
  for (let turn = 0; turn < 3; turn++) {
    frames.push(sumOf(await tasksOfPan(site, page)) / FRAMES);
  }
  await page.close();
  return { milliseconds: median(frames), squareWidth: Math.round(box?.width ?? 0) };
}

/** @param {Site} site */
async function longestTaskWithMap(site) {
  const page = await open(site, `${linkFor(10n ** 18n)}&map=1`);
  let longest = 0;
  for (let level = 0; level < ZOOM_LEVELS; level++) {
    longest = Math.max(longest, ...(await tasksOfPan(site, page)));
    await page.getByRole("button", { name: "Zoom out" }).click();
    await sleep(SETTLE_MILLISECONDS);
  }
  await page.close();
  return longest;
}

/**
 * Turns the pages of the 14,200 solutions of 12 queens, and scrolls one.
 * @param {Site} site
 */
async function timeGallery(site) {
  const page = await site.newPage();
  await page.goto(`${site.url}#place?n=12&gallery=1`);
  await page.getByRole("button", { name: "Solution 120" }).waitFor();
  const turning = await tasksDuring(site, page, async () => {
    for (let turn = 1; turn <= 20; turn++) {
      await page.locator("#next-page").click();
      await page
        .locator(`[aria-label="Solution ${(120 * turn + 1).toLocaleString("en")}"]`)
        .waitFor();
    }
  });
  const scrolling = await tasksDuring(site, page, async () => {
    await page.locator("#sheet").hover();
    for (let frame = 0; frame < FRAMES; frame++)
      await page.mouse.wheel(0, frame % 20 < 10 ? 12 : -12);
  });
  await page.close();
  noteTime("A frame of scrolling the gallery of 12 queens", sumOf(scrolling) / FRAMES);
  noteTime("Longest task, turning its pages", Math.max(...turning));
}

export const benchDrawing = () =>
  withSite(async (site) => {
    const [small, huge] = [await timeFrame(site, 100n), await timeFrame(site, 10n ** 18n)];
    assert.equal(small.squareWidth, huge.squareWidth, "The two boards differ in zoom.");
    noteTime("A frame of panning on 100 x 100", small.milliseconds);
    noteTime("A frame of panning on 10^18 x 10^18", huge.milliseconds);
    const longest = await longestTaskWithMap(site);
    noteTime(`Longest task, panning the distance map at ${ZOOM_LEVELS} zooms`, longest);
    await timeGallery(site);
    for (const [name, link] of Object.entries(RACES)) {
      const tasks = await tasksOfRace(site, link);
      noteTime(`Longest task, two boards at full speed: ${name}`, Math.max(...tasks));
    }
  });
