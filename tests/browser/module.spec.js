import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { build } from "vite";
import { serve } from "../../bin/server.js";
import { ROOT, readManifest } from "../../scripts/commands.js";
import { expect, test } from "./lab.js";

test("the module imports by its package name in a browser, and starts its workers", async ({
  lab: { page },
}) => {
  const { server, url } = await serve(ROOT, 0);
  const imports = { "chessboard-lab": readManifest(".").exports["."].default };
  const body = `<link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>`;
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(url);
  const answers = await page.evaluate(async () => {
    const lab = await import("chessboard-lab");
    await lab.init();
    const solver = await lab.openSolver({ workers: 2 });
    const endless = solver.countPlacements(
      { piece: "queen", n: 24 },
      { signal: AbortSignal.timeout(300) },
    );
    return [
      await endless.catch((error) => error.name),
      await solver.countPlacements({ piece: "queen", n: 17 }),
      await solver.countPlacements({ piece: "queen", n: 28 }).catch((error) => error.code),
      lab.reach({ rows: 8, cols: 8, at: [1, 1] }).queenOnly,
      lab.knightDistance({ from: [0, 0], to: [3, 5] }),
      lab.placement({ piece: "queen", n: 5 }, 3),
    ];
  });
  server.close().closeAllConnections();
  expect(answers).toEqual(["TimeoutError", 95_815_104n, "too-large", 18n, 4n, [2, 4, 1, 3, 5]]);
});

test("the module can be bundled with Vite's defaults", async ({ lab: { page } }, info) => {
  const root = info.outputPath("program");
  mkdirSync(root);
  const program = `
    import { init, openSolver, reach } from "chessboard-lab";
    Promise.all([openSolver(), init()]).then(async ([solver]) => {
      const count = await solver.countPlacements({ piece: "queen", n: 8 });
      document.title = [count, reach({ rows: 8, cols: 8, at: [1, 1] }).queenOnly];
    });`;
  const markup = `<link rel="icon" href="data:,"><script type="module">${program}</script>`;
  writeFileSync(join(root, "index.html"), markup);
  const alias = { "chessboard-lab": join(ROOT, "module", "index.js") };
  await build({ root, configFile: false, logLevel: "error", resolve: { alias } });
  const { server, url } = await serve(join(root, "dist"), 0);
  await page.goto(url);
  await expect(page).toHaveTitle("92,18");
  server.close().closeAllConnections();
});

test("an esbuild bundle counts on workers, once it has handed the wasm to init", async ({
  lab: { page },
}, info) => {
  const root = info.outputPath("program");
  const contents = `
    import { init, openSolver } from "chessboard-lab";
    import wasm from "chessboard-lab/solver.wasm";
    init(wasm).then(() => openSolver({ workers: 2 })).then(async (solver) => {
      document.title = await solver.countPlacements({ piece: "queen", n: 17 });
    });`;
  const options = { bundle: true, loader: { ".wasm": "file" }, logLevel: "error" };
  buildSync({
    ...options,
    stdin: { contents, resolveDir: ROOT },
    outfile: join(root, "bundle.js"),
  });
  writeFileSync(
    join(root, "index.html"),
    `<link rel="icon" href="data:,"><script src="bundle.js"></script>`,
  );
  const { server, url } = await serve(root, 0);
  await page.goto(url);
  await expect(page).toHaveTitle("95815104");
  server.close().closeAllConnections();
});
