/** The knight's figures are native, since they compare with a crate. `knight.rs` prints them. */

import { execFileSync } from "node:child_process";
import { ROOT } from "../scripts/commands.js";

export function benchKnight() {
  const args = ["bench", "--locked", "--quiet", "--bench", "knight"];
  execFileSync("cargo", args, { cwd: ROOT, stdio: "inherit" });
}
