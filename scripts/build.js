/** Builds the module into module/wasm/ and the site into dist/, installing what is missing. */

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, run, runTool } from "./commands.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./prerequisites.js";

const TARGET_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const OUTPUT_FOLDER = join(ROOT, "module", "wasm");
// Also in .cargo/config.toml, which a RUSTFLAGS variable would silently override.
const VECTORS = ["-C", "target-feature=+simd128"];

function buildModule() {
  const target = ["--release", "--target", WASM_TARGET, "--features", "bindings"];
  const library = ["--lib", "--crate-type", "cdylib"];
  run("cargo", ["rustc", "--locked", ...library, ...target, "--", ...VECTORS]);

  // Binding is slow, so it is skipped when its input has not changed.
  const compiled = join(TARGET_FOLDER, WASM_TARGET, "release", "chessboard_lab.wasm");
  const hash = createHash("sha256");
  for (const file of [compiled, "xtask/src/main.rs", "scripts/build.js"]) {
    hash.update(readFileSync(resolve(ROOT, file)));
  }
  const stamp = join(OUTPUT_FOLDER, ".stamp");
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(OUTPUT_FOLDER, { recursive: true, force: true });
  run("cargo", ["run", "--locked", "--package", "xtask", "--", compiled, OUTPUT_FOLDER]);
  writeFileSync(stamp, digest);
}

ensurePackages();
ensureRust();
buildModule();
runTool("vite", "vite", ["build", "--logLevel", "warn"]);
