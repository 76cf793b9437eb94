/** `init(source)`, and the module in a bundle that has left its files behind. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "../../scripts/commands.js";
import { folderWith } from "./command-helpers.js";

const COUNT = `
  const solver = await lab.openSolver({ workers: 2 });
  console.log(await solver.countPlacements({ piece: "queen", n: 17 }), lab.reach({ rows: 8, cols: 8, at: [1, 1] }).queenOnly);
  await solver.close();`;

/** What the async `body` prints, once it is bundled into an empty folder. */
function bundled(body, format, loader) {
  const cwd = folderWith();
  const outfile = join(cwd, format === "esm" ? "bundle.mjs" : "bundle.cjs");
  const contents = `
    import * as lab from "chessboard-lab";
    import wasm from "chessboard-lab/solver.wasm";
    (async () => { ${body} })();`;
  const options = {
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    logLevel: "error",
  };
  buildSync({
    ...options,
    stdin: { contents, resolveDir: ROOT },
    outfile,
    format,
    loader: { ".wasm": loader },
  });
  const { stdout, stderr } = spawnSync(process.execPath, [outfile], { cwd, encoding: "utf8" });
  assert.equal(stderr.slice(-1000), "");
  return stdout;
}

test("a bundle counts on workers, given the wasm in any form", () => {
  for (const [source, format, loader] of [
    ["wasm", "cjs", "binary"],
    ["wasm", "esm", "file"],
    ["new URL(wasm, import.meta.url)", "esm", "file"],
    ["await WebAssembly.compile(wasm)", "esm", "binary"],
  ]) {
    assert.equal(
      bundled(`await lab.init(${source}); ${COUNT}`, format, loader),
      "95815104n 18n\n",
      source,
    );
  }
});

test("a missing or a wrong source is named, and a right one still serves", () => {
  const attempts = `
    for (const source of [undefined, "none.wasm", new Uint8Array(8), wasm.slice(0, 8)]) {
      await lab.init(source).catch((error) => console.log(error.message));
    }`;
  const lines = bundled(`${attempts} await lab.init(wasm); ${COUNT}`, "esm", "binary").split("\n");
  assert.match(lines[0], /In a bundle, pass chessboard-lab\/solver\.wasm to init/);
  for (const line of lines.slice(1, 4)) assert.match(line, /^The source is not/);
  assert.equal(lines[4], "95815104n 18n");
});
