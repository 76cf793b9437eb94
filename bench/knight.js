/** The knight's figures are native, since they compare with a crate. `knight.rs` prints them. */

import { spawnSync } from "node:child_process";
import { ROOT } from "../scripts/commands.js";
import { miss } from "./table.js";

export function benchKnight() {
  const args = ["bench", "--locked", "--quiet", "--bench", "knight"];
  const { status } = spawnSync("cargo", args, { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) miss("see its rows above");
}
