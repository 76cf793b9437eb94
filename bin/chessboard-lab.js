#!/usr/bin/env node
/** The `chessboard-lab` command: serves the page on localhost. */

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./server.js";

const USUAL_PORT = 8064;
const USAGE = `Usage: chessboard-lab [--port N]

Serves Chessboard Lab on localhost. Without --port or the PORT variable it takes
port ${USUAL_PORT}, or any free one if that is in use.`;

async function main() {
  const { values } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);

  const site = fileURLToPath(new URL("../dist", import.meta.url));
  if (!existsSync(site)) throw new Error("The page is not built yet. Run: npm run build");
  const asked = values.port ?? (process.env.PORT || undefined);
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) <= 65535)) {
    throw new Error(`The port is "${asked}", but must be a whole number from 0 to 65535.`);
  }
  const { url } = await serve(site, Number(asked ?? USUAL_PORT)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (asked === undefined) return serve(site, 0);
    throw new Error(`Port ${asked} is in use. Choose another with --port.`);
  });
  console.log(`Chessboard Lab is at ${url}\nPress Ctrl+C to stop.`);
}

main().catch((error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
