/** Builds, then runs every test: the crate's, the module's and the page's. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium, findFirefox, findWebKitDriver } from "./browsers.js";
import { ROOT, run, runTool } from "./commands.js";
import { checkCompilers } from "./compilers.js";

await import("./build.js");
process.env.CHROMIUM = await ensureChromium();
process.env.FIREFOX = findFirefox() ?? "";
process.env.WEBKIT_DRIVER = findWebKitDriver() ?? "";
const skipped = checkCompilers();
if (skipped) process.on("exit", () => console.warn(`\n${skipped}\n`));

run("cargo", ["test", "--locked"]);
const folder = join("tests", "node");
const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
run(process.execPath, ["--test", ...files.map((name) => join(folder, name))]);
runTool("@playwright/test", "playwright", ["test"]);
