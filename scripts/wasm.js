/** Compiles the wasm files, and writes the JavaScript that goes with each. */

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fail, outputOf, ROOT, run } from "./commands.js";
import { WASM_TARGET } from "./prerequisites.js";

/** Each binary of the workspace, and where it goes. */
const FOLDERS = {
  page: "generated/page",
  worker: "generated/worker",
  solver: "module/wasm",
  decoder: "module/decoder",
  interpreter: "generated/interpreter",
  instrumenter: "generated/instrumenter",
  command: "bin/wasm",
  trials: "generated/trials",
};

/** Gives the folder in which Cargo builds. @param {(keyof typeof FOLDERS)[]} names */
export function buildWasm(names) {
  // A RUSTFLAGS variable would silently override those in .cargo/config.toml.
  const env = { ...process.env };
  if (env.RUSTFLAGS !== undefined) env.RUSTFLAGS += " -C target-feature=+simd128";
  const sources = [
    "--workspace",
    "--exclude",
    "xtask",
    "--features",
    "wasm",
    ...names.flatMap((name) => ["--bin", name]),
  ];
  run(
    "cargo",
    ["build", "--locked", ...sources, "--profile", "wasm", "--target", WASM_TARGET],
    env,
  );
  // Only Cargo knows all the variables and files that may move its folder.
  const metadata = outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  const { target_directory } = JSON.parse(metadata ?? fail("This command failed: cargo metadata"));
  for (const name of names) bind(name, join(target_directory, WASM_TARGET, "wasm", `${name}.wasm`));
  return /** @type {string} */ (target_directory);
}

/**
 * Binding is slow, so it is skipped when its input has not changed.
 * @type {(name: keyof typeof FOLDERS, compiled: string) => void}
 */
function bind(name, compiled) {
  const hash = createHash("sha256");
  for (const file of [compiled, "xtask/src/main.rs"])
    hash.update(readFileSync(resolve(ROOT, file)));
  const output = join(ROOT, FOLDERS[name]);
  const stamp = join(output, ".stamp");
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(output, { recursive: true, force: true });
  run("cargo", ["run", "--locked", "--package", "xtask", "--", compiled, output, name]);
  writeFileSync(stamp, digest);
}
