/** Runs the programs that the other scripts need. */

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/**
 * Runs a program with its output shown, and says whether it succeeded. The output goes to standard
 * error, because `npm pack` builds first and its callers read the file name from standard output.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt(program, args, env) {
  return spawnSync(program, args, { cwd: ROOT, env, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * The program and the arguments that run npm. On Windows `npm` is a batch file, which only a shell can
 * start, so this runs the script behind it: that of the npm at work, or else the one beside Node.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const beside = join(process.execPath, "..", "node_modules", "npm", "bin", "npm-cli.js");
  const script = [process.env.npm_execpath, beside].find(
    (path) => path?.endsWith("npm-cli.js") && existsSync(path),
  );
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

/** Says whether it could, which takes root. @param {...string} names */
export function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !attempt("apt-get", ["update", "-qq"])) return false;
  return attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...names]);
}

/**
 * Runs a program, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`This command failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or `null` if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : null;
}

/** @param {string} folder */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
}

/**
 * The script behind a command of an installed package, to be run with Node.
 * @param {string} packageName
 * @param {string} command
 */
export function scriptOf(packageName, command) {
  const folder = join("node_modules", packageName);
  return join(folder, readManifest(folder).bin[command]);
}

/**
 * Runs a command of an installed package, and stops the script if it fails.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 */
export function runTool(packageName, command, args) {
  run(process.execPath, [scriptOf(packageName, command), ...args]);
}
