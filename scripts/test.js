/** Builds, then runs every test: the crates', the module's and the page's. */

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureChromium, findFirefox, findWebKitDriver } from "./browsers.js";
import { ROOT, run, runTool } from "./commands.js";
import { checkCompilers } from "./compilers.js";

await import("./build-trials.js");
process.env.CHROMIUM = await ensureChromium();
process.env.FIREFOX = findFirefox() ?? "";
process.env.WEBKIT_DRIVER = findWebKitDriver() ?? "";
const { note, skips } = checkCompilers();
if (note) process.on("exit", () => console.warn(`\n${note}\n`));

run("cargo", [
  "test",
  "--locked",
  "--workspace",
  "--exclude",
  "xtask",
  "--",
  "--include-ignored",
  ...skips,
]);
const folder = join("tests", "node");
const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".test.js"));
// Node would leave one core idle.
const options = ["--test", `--test-concurrency=${availableParallelism()}`];
run(process.execPath, [...options, ...files.map((name) => join(folder, name))]);
runTool("@playwright/test", "playwright", ["test"]);
