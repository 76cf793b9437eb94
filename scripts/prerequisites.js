/** Installs what a build needs, or says how to. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, npmCommand, outputOf, ROOT, readManifest, run } from "./commands.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** What the npm that has started a build passes on, as in `npm install -g .`, but meant only for itself. */
const OUTER_SETTINGS = /^npm_config_(global|location|prefix|dry_run|allow_scripts)$/i;

/**
 * @param {string} version
 * @param {string} least
 */
const isOlder = (version, least) => version.localeCompare(least, "en", { numeric: true }) < 0;

export function ensurePackages() {
  const node = process.versions.node;
  if (isOlder(node, "20.19") || (!isOlder(node, "21") && isOlder(node, "22.12"))) {
    fail(`The build needs Node 20.19+ or 22.12+, not ${node}. Get it from https://nodejs.org.`);
  }
  const locked = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
  /** @param {string} name */
  const isInstalled = (name) => {
    const folder = `node_modules/${name}`;
    const isThere = existsSync(join(ROOT, folder, "package.json"));
    return isThere && readManifest(folder).version === locked[folder]?.version;
  };
  const { dependencies, devDependencies } = readManifest(".");
  if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
    console.error("Installing packages. The first build takes a few minutes.");
    for (const name of Object.keys(process.env)) {
      if (OUTER_SETTINGS.test(name)) delete process.env[name];
    }
    // With scripts, this package's own `prepare` would start a second build.
    run(...npmCommand(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]));
  }
}

export function ensureRust() {
  const version = outputOf("rustc", ["--version"])?.split(" ")[1];
  if (!version || !outputOf("cargo", ["--version"])) {
    fail("Rust is missing. Install rustup from https://rustup.rs, then run: rustup default stable");
  }
  const least = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/rust-version = "(.+)"/)?.[1];
  if (least && isOlder(version, least)) {
    fail(`The build needs Rust ${least} or later, not ${version}. Run: rustup update stable`);
  }
  if (process.platform !== "win32" && !outputOf("cc", ["--version"])) {
    fail(
      "Rust needs a C linker. Install one with `sudo apt install build-essential` on Debian or " +
        "Ubuntu, or `xcode-select --install` on macOS.",
    );
  }
  const library = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!(library && existsSync(library)) && !attempt("rustup", ["target", "add", WASM_TARGET])) {
    fail(
      `Rust's WebAssembly target is missing. Run \`rustup target add ${WASM_TARGET}\`, or install ` +
        `conda-forge's rust and rust-std-${WASM_TARGET} at one version.`,
    );
  }
}
