import { expect, test } from "./lab.js";

test("bad input is refused by name, and changes nothing", async ({ lab, page }) => {
  await lab.open("#reach?rows=8&cols=8&at=1,1");
  await lab.more();
  for (const [name, text, message] of [
    ["Rows", "0", /rows is 0/],
    ["Rows", "-3", /rows is -3/],
    ["Rows", "2.5", /2\.5.*whole number/],
    ["Rows", "<b>many</b>", /<b>many<\/b>/],
    ["Columns", "1e19", /10\^18/],
    ["Square", "9,9", /off the board/],
  ]) {
    await lab.type(name, text);
    await expect(lab.alert).toContainText(message);
    await expect(lab.field(name)).toHaveValue(name === "Square" ? text : "8");
    await lab.says("21 - 3 = 18");
  }
  await expect(page).toHaveURL(/rows=8&cols=8&at=1,1$/);
  await lab.cell(4, 4).click();
  await lab.says("27 - 8 = 19");
  await expect(lab.alert).toBeEmpty();
});

test("a mangled link is refused, and the last good position stays", async ({ lab }) => {
  await lab.open("#knight?from=0,0&to=3");
  await expect(lab.alert).toContainText("row,column");
  await lab.says("4 moves");
  await lab.open("#place?piece=rook&n=5&solution=7");
  await lab.says("Solution 7 of 120");
  for (const hash of [
    "#place?piece=pawn",
    "#place?size=5",
    "#castle",
    "#place?n=%zz",
    "#place?n=1000001",
  ]) {
    await lab.open(hash);
    await expect(lab.alert).toContainText(
      hash
        .match(/[\w%]+$/)[0]
        .replace("1000001", "1,000,001")
        .replace("5", "size"),
    );
    await lab.says("Solution 7 of 120");
  }
});

test.describe("when a wasm file fails to load", () => {
  test.use({ expectedError: /Failed to (load resource|fetch)/ });

  test("there is a message and a retry, with the position kept", async ({ lab, page }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.goto(`${lab.url}#place?piece=queen&n=5&solution=3`);
    await expect(lab.alert).toContainText("could not be loaded: the server answered 503");
    await lab.button("Retry").click();
    await lab.says("Solution 3 of 10");
  });

  test("the same holds for the solver's, which comes later", async ({ lab, page }) => {
    await page.route("**/worker*.wasm", (route) => route.abort(), { times: 1 });
    await lab.open("#place?piece=queen&n=5&solution=3");
    await expect(lab.alert).toContainText("could not be loaded");
    await lab.button("Retry").click();
    await lab.says("Solution 3 of 10");
  });
});

test.describe("when a worker crashes", () => {
  test.use({ expectedError: /panicked at|A solver worker stopped/ });

  test("there is a message and a retry, and the log has the cause and its place", async ({
    lab,
    page,
  }) => {
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    await lab.open("#knight");
    await lab.says("of 24 shortest paths");
    await page.workers()[0].evaluate(() => {
      // A request that the solver does not know makes it panic.
      const receive = self.onmessage;
      self.onmessage = ({ data }) =>
        receive({ data: { ...data, request: { bytes: Uint8Array.of(99) } } });
    });
    await lab.cell(1, 1).click();
    await expect(lab.alert).toContainText("stopped unexpectedly");
    await lab.button("Retry").click();
    await lab.says("2 moves");
    expect(logged.join("\n")).toMatch(/panicked at crates.+\.rs:\d+.*declared type/s);
    expect(logged.join("\n")).toMatch(/worker stopped: .*unreachable at \w+:/);
  });
});

test("a worker that is slow to download is waited for", async ({ lab, page }) => {
  let finishDownload;
  const download = new Promise((resolve) => {
    finishDownload = resolve;
  });
  await page.route("**/worker*.js", (route) => download.then(() => route.continue()));
  await page.clock.install();
  await Promise.all([page.waitForRequest(/worker/), lab.open("#knight")]);
  await page.clock.runFor(30_000);
  await expect(lab.alert).toBeEmpty();
  finishDownload();
  await lab.says("4 moves");
});

test("a link to a number that is not there opens its problem at the first", async ({ lab }) => {
  await lab.open("#reach");
  await lab.open("#place?piece=queen&n=8&solution=200");
  await expect(lab.alert).toContainText("no solution 200");
  await lab.says("Solution 1 of 92");
  await lab.open("#knight?from=0,0&to=5000,5000&path=2");
  await expect(lab.alert).toContainText("up to 1,000 moves");
  await lab.more();
  await expect(lab.field("Path number")).toHaveValue("1");
});
