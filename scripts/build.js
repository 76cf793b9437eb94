/** Builds the wasm files, and the site into dist/, installing what is missing. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runTool } from "./commands.js";
import { packEngines } from "./engines.js";
import { ensurePackages, ensureRust } from "./prerequisites.js";
import { buildWasm } from "./wasm.js";

/** The worker and all that it imports, as one string that any bundler takes along. */
async function writeWorkerScript() {
  const { build } = await import("esbuild");
  const entryPoints = [join(ROOT, "module/worker.js")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
  });
  const text = `export default ${JSON.stringify(outputFiles[0].text)};\n`;
  writeFileSync(join(ROOT, "module/wasm/worker-script.js"), text);
}

ensurePackages();
ensureRust();
const target = buildWasm([
  "solver",
  "worker",
  "page",
  "command",
  "decoder",
  "interpreter",
  "instrumenter",
]);
const copyEnginesInto = await packEngines(join(target, "engines"));
await writeWorkerScript();
runTool("vite", "vite", ["build", "--logLevel", "warn"]);
// After the site, so that its service worker does not fetch them beforehand.
copyEnginesInto(join(ROOT, "dist", "engines"));
