/** The built page in a headless Chromium. */

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../bin/server.js";
import { ensureChromium, QUIET_FLAGS } from "../scripts/browsers.js";
import { ROOT } from "../scripts/commands.js";

export const DIST = join(ROOT, "dist");

/**
 * @typedef {object} Site
 * @property {import("@playwright/test").Browser} browser
 * @property {string} url
 * @property {() => Promise<import("@playwright/test").Page>} newPage has nothing cached
 */

/** @param {(site: Site) => Promise<void>} work */
export async function withSite(work) {
  const browser = await chromium.launch({
    executablePath: await ensureChromium(),
    args: QUIET_FLAGS,
  });
  const { server, url } = await serve(DIST, 0);
  const newPage = () =>
    browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  try {
    console.log(`Chromium ${browser.version()}`);
    await work({ browser, url, newPage });
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
