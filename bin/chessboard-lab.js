#!/usr/bin/env node
/** The `chessboard-lab` command. The rest imports what the build makes, and so waits for this check. */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

if (["./wasm", "../dist"].every((built) => existsSync(new URL(built, import.meta.url)))) {
  const { main } = await import("./arguments.js");
  await main(process.argv.slice(2));
} else {
  const folder = fileURLToPath(new URL("..", import.meta.url));
  console.error(`Chessboard Lab is not built yet. In ${folder}, run: npm run build`);
  process.exitCode = 1;
}
