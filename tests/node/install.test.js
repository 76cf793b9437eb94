/** The packed tarball, installed in an empty folder: the command, the module and its types. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT, readManifest, scriptOf } from "../../scripts/commands.js";

const folder = mkdtempSync(join(tmpdir(), "chessboard-lab-"));
const run = (program, args, cwd = folder) =>
  execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    shell: process.platform === "win32" && program === "npm",
  });

const command = join(
  folder,
  "node_modules",
  "chessboard-lab",
  readManifest(".").bin["chessboard-lab"],
);

before(() => {
  const [{ filename }] = JSON.parse(
    run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", folder], ROOT),
  );
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${filename}`]);
});

after(() => rmSync(folder, { recursive: true, force: true }));

test("the module imports by name, with its types", () => {
  const program = `
    import * as lab from "chessboard-lab";
    await lab.init();
    /** @type {bigint} */
    const count = lab.countPlacements({ piece: "queen", n: 8 });
    // @ts-expect-error a pawn is no piece of this puzzle
    const never = () => lab.countPlacements({ piece: "pawn", n: 8 });
    const solver = await lab.openSolver({ workers: 1 });
    /** @type {number[] | null} */
    const columns = await solver.placement({ piece: "queen", n: 4 }, 2, { onProgress: (done) => done + 1 });
    await solver.close();
    console.log(count, columns?.join(""));`;
  writeFileSync(join(folder, "program.js"), program);
  assert.match(run(process.execPath, ["program.js"]), /\b92n.* 3142/);
  const options = [
    "--allowJs",
    "--checkJs",
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  ];
  run(process.execPath, [join(ROOT, scriptOf("typescript", "tsc")), ...options, "program.js"]);
});

test("the command serves the page", async (context) => {
  const server = spawn(process.execPath, [command, "--port", "0"]);
  context.after(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  const url = String(printed).match(/http:\/\/localhost:\d+\//)[0];
  const page = await (await fetch(url)).text();
  assert.match(page, /<title>Chessboard Lab/);
  const script = await fetch(url + page.match(/src="\.\/(assets\/.+?\.js)"/)[1]);
  assert.match(script.headers.get("content-type"), /javascript/);
  assert.equal((await fetch(`${url}nothing.txt`)).status, 404);
});

test("a bad port is refused by name", () => {
  assert.throws(
    () => run("npm", ["exec", "--offline", "--", "chessboard-lab", "--port", "http"]),
    /The port is "http"/,
  );
});
