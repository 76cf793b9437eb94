/** Builds the module into module/wasm/ and the site into dist/, installing what is missing. */

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, run, runTool } from "./commands.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./prerequisites.js";

const TARGET_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const OUTPUT_FOLDER = join(ROOT, "module", "wasm");
const WASM_FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext"];

function buildModule() {
  const options = [
    "--locked",
    "--profile",
    "wasm",
    "--target",
    WASM_TARGET,
    "--features",
    "bindings",
  ];
  run("cargo", ["rustc", "--lib", "--crate-type", "cdylib", ...options]);

  // Binding and optimising are slow, so they are skipped when their input has not changed.
  const compiled = join(TARGET_FOLDER, WASM_TARGET, "wasm", "chessboard_lab.wasm");
  const hash = createHash("sha256");
  for (const file of [compiled, "xtask/src/main.rs", "scripts/build.js"]) {
    hash.update(readFileSync(resolve(ROOT, file)));
  }
  const stamp = join(OUTPUT_FOLDER, ".stamp");
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(OUTPUT_FOLDER, { recursive: true, force: true });
  run("cargo", ["run", "--locked", "--package", "xtask", "--", compiled, OUTPUT_FOLDER]);
  const wasm = join(OUTPUT_FOLDER, "solver_bg.wasm");
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  runTool("binaryen", "wasm-opt", [wasm, "-Os", ...features, "-o", wasm]);
  writeFileSync(stamp, digest);
}

ensurePackages();
ensureRust();
buildModule();
runTool("vite", "vite", ["build", "--logLevel", "warn"]);
