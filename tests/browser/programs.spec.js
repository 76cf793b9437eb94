/** A learner's program in the page: the editor, the engines' way to the browser, and what they keep out. */

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempts, calling, listen } from "../common/outside.js";
import { DIST, dataFile, expect, test } from "./lab.js";

const learner = (name) => dataFile(`learners/${name}`);
const PASCAL = learner("dame.pas");
/** An engine's first start takes a while. */
const PATIENTLY = { timeout: 90_000 };

const editorOf = (page) => page.locator(".cm-content");

async function write(page, text) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

function engineRequests(page) {
  const urls = [];
  page.context().on("request", (request) => urls.push(request.url()));
  return () => urls.filter((url) => url.includes("/engines/"));
}

test("a program is mended in the editor, and its failure shown on the board", async ({
  lab,
  page,
}) => {
  const fetched = engineRequests(page);
  await lab.open("#place");
  await lab.check(PASCAL.replace("inc(total)", "inc(nr)"));
  await lab.says('Line 24: The identifier "nr" is not declared');
  await expect(page.locator(".cm-line.stopped")).toContainText("inc(nr)");
  await expect(page.locator(".cm-line.stopped")).toBeInViewport();

  await write(page, PASCAL.replace("abs(", "("));
  await lab.button("Check").click();
  await lab.says(/It fails with n = 3.*without abs/);
  await expect(lab.cells("queen")).toHaveCount(3);

  await write(page, PASCAL);
  await lab.button("Check").click();
  await lab.says("The program is right");
  await lab.unfold("Run it with your own input");
  await page.locator("#run-input").fill("4");
  await lab.button("Run").click();
  await expect(page.locator("[data-part=ran]")).toContainText(/dame\.out\s*2 4 1 3/);
  expect(fetched().join()).not.toMatch(/python|pyodide|clang|llvm/);
});

test("the text survives a reload unrun, and no other tab has it", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("#place?piece=queen&check=1");
  await page.locator("#boards").fill(PASCAL);
  await editorOf(page).press("ControlOrMeta+Home");
  await page.keyboard.type("{ typed } ");
  const fetched = engineRequests(page);
  await page.reload();
  await expect(editorOf(page)).toContainText("{ typed } program dame");
  await lab.says("Nothing checked yet");
  expect(fetched()).toEqual([]);
  expect(await page.evaluate(() => location.href + JSON.stringify(localStorage))).not.toMatch(
    /dame/,
  );

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator("[data-part=task]")).toContainText("Example input");
  await expect(other.locator("#boards")).toHaveValue("");
});

test("an engine comes with its size shown, and then works offline", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("#place");
  await page.evaluate(() => {
    window.said = "";
    new MutationObserver(() => {
      window.said ||= document.body.textContent.match(/Fetching the engine.*?MB/)?.[0] ?? "";
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await context.route("**/engines/**", (route) => setTimeout(() => route.continue(), 600));
  await lab.drop({ "knight.cpp": learner("knight.cpp") });
  await expect(lab.status).toContainText("The program is right", PATIENTLY);
  await expect(page).toHaveURL(/#knight/);
  expect(await page.evaluate(() => window.said)).toMatch(/of \d\d(\.\d)? MB/);

  await context.route("**/engines/**", (route) => route.abort());
  await page.reload();
  await write(page, learner("knight.cpp").replace("dist[r][c] = 0", "dist[r][c] = 1"));
  await lab.button("Check").click();
  await expect(lab.status).toContainText("The smallest case that fails", PATIENTLY);
});

test.describe(() => {
  test.use({ expectedError: /Failed to load resource/ });

  test("an engine that does not come is named, and can be tried again", async ({
    lab,
    context,
  }) => {
    await lab.open("#place");
    await context.route("**/engines/**", (route) => route.abort());
    await lab.check(PASCAL);
    await expect(lab.alert).toContainText("The engine for this language could not be fetched");
    await context.unroute("**/engines/**");
    await lab.button("Retry").click();
    await lab.says("The program is right");
  });
});

test("Python reaches no listener, storage or cache, and a loop can be cancelled", async ({
  lab,
  page,
}) => {
  const [listener, ran] = [await listen(), page.locator("[data-part=ran]")];
  const run = async (source) => {
    await write(page, source);
    await expect(ran).toBeEmpty();
    await lab.button("Run").click();
  };
  await lab.open("#place?check=1");
  await page.locator("#boards").fill(learner("queens.py"));
  await lab.select("Programming language", "Python");
  await lab.unfold("Run it with your own input");
  const storing = [
    "import js; js.caches.open('left')",
    "import js; js.indexedDB.open('left')",
    `import ctypes; ctypes.pythonapi.emscripten_run_script(b"caches.open('left')")`,
  ];
  for (const statement of [...storing, ...calling(listener.port)]) {
    await run(attempts([statement]));
    await expect(ran).toContainText(/ended|reach outside/, PATIENTLY);
  }
  listener.close();
  const stored = await page.evaluate(async () => [
    await caches.has("left"),
    await indexedDB.databases(),
  ]);
  expect([listener.calls, stored]).toEqual([0, [false, []]]);

  await run("while True: pass");
  await lab.button("Cancel").click();
  await run("print(6 * 7)");
  await expect(ran).toContainText("42", PATIENTLY);
});

test("a class of programs is marked, and a row opens its failure", async ({ lab, page }) => {
  await lab.open("#place?check=1");
  await lab.drop({
    "1/dame.pas": PASCAL,
    "1/dame.exe": "MZ",
    "2/dame.pas": PASCAL.replace("abs(", "("),
  });
  await lab.says("1 of 2 files right");
  await lab.button("2/dame.pas").click();
  await lab.says("It fails with n = 3");
  await expect(page.getByRole("table")).toContainText("Pascal");
});

test("our Python is edited, checked, and watched to where it goes astray", async ({
  lab,
  page,
}) => {
  const lit = page.locator("#code [aria-current]");
  await lab.open("#place?n=4&step=0&code=python");
  await expect(page.locator("#code")).toContainText("abs(");
  const ours = (await page.locator("#code li").allTextContents()).join("\n");
  await lab.button("Edit").click();
  await expect(editorOf(page)).toContainText("def ");
  await write(page, ours.replace("abs(", "("));
  await lab.button("Check").click();
  await lab.button("Watch it go astray").click(PATIENTLY);
  await lab.says(/Here it goes astray.*keeps a queen on .* returned True/);
  await expect(lab.cells("wrong")).toHaveCount(1);
  await expect(lit).toBeInViewport();

  await lab.button(/^Step into/).click();
  await expect(lit).toContainText("def ");
  await page.locator("#tree [data-act]").first().click();
  await lab.says("It puts a queen on (1, 1)");
  await page.locator("#play").click();
  await lab.says(/\(2, \d\)/);
  await lab.button("Edit").click();
  await lab.says("It fails with n = 4");
});

test("no file is too large for a static host", () => {
  const sizes = readdirSync(DIST, { recursive: true }).map(
    (name) => statSync(join(DIST, name)).size,
  );
  expect(Math.max(...sizes)).toBeLessThan(25e6);
});
