/** Checks formatting, lints and types. */

import { run, runTool } from "./commands.js";
import { WASM_TARGET } from "./prerequisites.js";

// The type check reads the declarations that the build generates.
await import("./build-trials.js");

const strict = ["--locked", "--workspace", "--", "--deny", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
// By itself, the solver has no `serde`.
run("cargo", ["check", "--locked", "--package", "chessboard-lab"]);
run("cargo", ["clippy", "--all-targets", ...strict]);
run("cargo", [
  "clippy",
  "--exclude",
  "xtask",
  "--features",
  "wasm",
  "--target",
  WASM_TARGET,
  ...strict,
]);
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
runTool("typescript", "tsc", ["--project", "tsconfig.json"]);
