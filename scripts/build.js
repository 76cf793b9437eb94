/** Builds the module into module/wasm/ and the site into dist/, installing what is missing. */

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, run, runTogether, runTool } from "./commands.js";
import { ensurePackages, ensureRust, WASM_TARGET } from "./prerequisites.js";

const TARGET_FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
// Also in .cargo/config.toml, which a RUSTFLAGS variable would silently override.
const VECTORS = ["-C", "target-feature=+simd128"];

/** The crate is built twice, so that the page can show before the larger solver has come. */
const BUILDS = [
  { name: "solver", feature: "bindings", profile: "release", folder: "module/wasm" },
  { name: "page", feature: "page", profile: "page", folder: "generated" },
];

/** @param {(typeof BUILDS)[number]} build */
function cargoArguments({ feature, profile }) {
  const target = ["--profile", profile, "--target", WASM_TARGET, "--features", feature];
  return ["rustc", "--locked", "--lib", "--crate-type", "cdylib", ...target, "--", ...VECTORS];
}

/** Binding is slow, so it is skipped when its input has not changed. @param {(typeof BUILDS)[number]} build */
function bind({ name, profile, folder }) {
  const compiled = join(TARGET_FOLDER, WASM_TARGET, profile, "chessboard_lab.wasm");
  const hash = createHash("sha256");
  for (const file of [compiled, "xtask/src/main.rs", "scripts/build.js"]) {
    hash.update(readFileSync(resolve(ROOT, file)));
  }
  const output = join(ROOT, folder);
  const stamp = join(output, ".stamp");
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(output, { recursive: true, force: true });
  run("cargo", ["run", "--locked", "--package", "xtask", "--", compiled, output, name]);
  writeFileSync(stamp, digest);
}

ensurePackages();
ensureRust();
// Most of each build is link-time optimisation, which takes one core.
await runTogether("cargo", BUILDS.map(cargoArguments));
for (const build of BUILDS) bind(build);
runTool("vite", "vite", ["build", "--logLevel", "warn"]);
