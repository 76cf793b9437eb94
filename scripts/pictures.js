/** Redraws the README's screenshot, and the picture on a shared link's card, from the last build. */

import { join } from "node:path";
import { withSite } from "../bench/browser.js";
import { ROOT } from "./commands.js";

const SCREENSHOT = "#place?n=8&gallery=1&solution=9";
const CARD = { width: 1200, height: 630 };
const BOARDS = ["#reach?at=4,4", "#knight?rows=8&cols=8&path=40", "#place?n=8&solution=9"];

await withSite(async ({ newPage, url }) => {
  /** @param {string} link */
  async function open(link) {
    const page = await newPage();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(url + link, { waitUntil: "networkidle" });
    return page;
  }

  await (await open(SCREENSHOT)).screenshot({ path: join(ROOT, "docs/screenshot.png") });

  const figures = [];
  for (const link of BOARDS) {
    const page = await open(link);
    const picture = (await page.getByRole("grid").screenshot()).toString("base64");
    const name = await page.locator("nav [aria-current]").innerText();
    figures.push(`<div><img src="data:image/png;base64,${picture}"><br>${name}</div>`);
  }
  const card = await newPage();
  await card.setViewportSize(CARD);
  await card.setContent(`
    <style>
      body { margin: 0; background: #faf8f4; color: #26231e; font: 30px/2 system-ui; text-align: center }
      h1 { margin: 40px 0 24px; font-size: 54px }
      div { display: inline-block; margin: 0 18px }
      img { width: 340px; border-radius: 10px; vertical-align: top }
    </style>
    <h1>Chessboard Lab</h1>${figures.join("")}`);
  await card.screenshot({ path: join(ROOT, "www/public/preview.png") });
});
