/** Finds the browsers that the tests and the benchmark drive. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, installFromDebian, scriptOf } from "./commands.js";

/** Keeps a test browser from calling its maker. */
export const QUIET_FLAGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The paths at which a program of that name could be. @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]);

/**
 * @param {string} setting the environment variable that may name the program
 * @param {string[]} names
 */
function find(setting, names) {
  const named = process.env[setting];
  if (!named) return names.flatMap(onPath).find(existsSync);
  const found = [named, ...onPath(named)].find(existsSync);
  return found ?? fail(`${setting} is "${named}", but there is no such program.`);
}

/** The path of a Chromium, which is installed if there is none. */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const locate = () => find("CHROMIUM", names) ?? [chromium.executablePath()].find(existsSync);
  if (!locate() && !installFromDebian("chromium")) {
    const playwright = scriptOf("@playwright/test", "playwright");
    attempt(process.execPath, [playwright, "install", "--no-shell", "chromium"]);
  }
  const advice = "Install it (`sudo apt install chromium`), or set CHROMIUM to its path.";
  return locate() ?? fail(`Chromium is missing and could not be downloaded. ${advice}`);
}

/**
 * The path of a further browser, if there is one or Debian's can be installed. Its test is skipped
 * without it, except in CI.
 * @param {() => string | undefined} locate
 * @param {string[]} packages
 */
function findOptional(locate, packages) {
  if (!locate()) installFromDebian(...packages);
  if (!locate() && process.env.CI) {
    fail(`CI tests in every browser. Install the rest: sudo apt install ${packages.join(" ")}`);
  }
  return locate();
}

export const findFirefox = () =>
  findOptional(() => find("FIREFOX", ["firefox-esr", "firefox"]), ["firefox-esr"]);

/** WebKitGTK has no headless mode, so its driver needs a virtual display. */
export const findWebKitDriver = () =>
  findOptional(
    () => onPath("xvfb-run").find(existsSync) && find("WEBKIT_DRIVER", ["WebKitWebDriver"]),
    ["webkit2gtk-driver", "xvfb", "xauth"],
  );
