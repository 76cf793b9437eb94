/** Builds the module into module/wasm/ and the site into dist/, installing what is missing. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, run, runTool } from "./commands.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./prerequisites.js";

const TARGET_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const OUTPUT_FOLDER = join(ROOT, "module", "wasm");
const WASM_FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext"];
// Optimising for size would leave even the indexing of a vector as a call.
const INLINING = ["-C", "llvm-args=-inline-threshold=25"];
// Also in .cargo/config.toml, which a RUSTFLAGS variable would silently override.
const VECTORS = ["-C", "target-feature=+simd128"];
const WASM_OPT_FLAGS = [
  "-Oz",
  // Large functions are left apart: they compress better so, and browsers optimise them sooner.
  "--one-caller-inline-max-function-size=20",
  // Puts the copies of a generic function side by side, where gzip finds what they share.
  "--reorder-functions-by-name",
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  "--zero-filled-memory",
  "--strip-producers",
  "--strip-target-features",
];

function buildModule() {
  const target = ["--profile", "wasm", "--target", WASM_TARGET, "--features", "bindings"];
  const library = ["--lib", "--crate-type", "cdylib"];
  run("cargo", ["rustc", "--locked", ...library, ...target, "--", ...INLINING, ...VECTORS]);

  // Binding and optimising are slow, so they are skipped when their input has not changed.
  const compiled = join(TARGET_FOLDER, WASM_TARGET, "wasm", "chessboard_lab.wasm");
  const hash = createHash("sha256");
  const xtask = readdirSync(join(ROOT, "xtask", "src")).map((name) => join("xtask", "src", name));
  for (const file of [compiled, ...xtask, "scripts/build.js"]) {
    hash.update(readFileSync(resolve(ROOT, file)));
  }
  const stamp = join(OUTPUT_FOLDER, ".stamp");
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(OUTPUT_FOLDER, { recursive: true, force: true });
  run("cargo", ["run", "--locked", "--package", "xtask", "--", compiled, OUTPUT_FOLDER]);
  const wasm = join(OUTPUT_FOLDER, "solver_bg.wasm");
  const features = WASM_FEATURES.map((feature) => `--enable-${feature}`);
  runTool("binaryen", "wasm-opt", [wasm, ...WASM_OPT_FLAGS, ...features, "-o", wasm]);
  writeFileSync(stamp, digest);
}

ensurePackages();
ensureRust();
buildModule();
runTool("vite", "vite", ["build", "--logLevel", "warn"]);
