import { expect, test } from "./lab.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Copies the embed code for a link, and opens a page that holds it in a column of that width. */
async function embed(lab, hash, buttonName, width) {
  await lab.visit(hash);
  await lab.share();
  await lab.button(buttonName).click();
  await expect.poll(() => lab.clipboard()).toContain("<iframe");
  const body = `<div style="width: ${width}px">${await lab.clipboard()}</div>`;
  await lab.page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
  await lab.page.goto(`${lab.url}host`);
  return lab.page.frameLocator("iframe");
}

test("an embed steps, resets and links to the page, and leaves its host's history alone", async ({
  lab,
  page,
}) => {
  const frame = await embed(lab, "#place?n=5&solution=2", "Copy embed code", 500);
  const status = frame.getByRole("status");
  await expect(status).toContainText("Solution 2 of 10");
  const entries = await page.evaluate(() => history.length);
  await frame.getByRole("button", { name: "Next solution" }).click();
  await expect(status).toContainText("Solution 3 of 10");
  await expect(frame.getByRole("link", { name: "Open in Chessboard Lab" })).toHaveAttribute(
    "href",
    /#place\?piece=queen&n=5&solution=3$/,
  );
  await frame.getByRole("gridcell").first().click();
  await expect(status).toContainText("Solution 1 of 2");
  await frame.getByRole("button", { name: "Reset" }).click();
  await expect(status).toContainText("Solution 2 of 10");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await expect(frame.getByRole("navigation")).toBeHidden();
});

test("an embed in Check takes an answer", async ({ lab }) => {
  const frame = await embed(lab, "#reach?check=1", "Copy embed code", 500);
  await frame.getByLabel("Your program's answer").fill("19");
  await lab.page.keyboard.press("Enter");
  await expect(frame.getByRole("status")).toContainText("Right");
});

test("a narrow embed has the whole answer, a legend and the next path", async ({ lab }) => {
  const frame = await embed(lab, "#knight?lang=en", "Copy embed code", 300);
  await frame.getByRole("button", { name: "Next path" }).click();
  await expect(frame.getByRole("status")).toContainText("Path 2 of 24");
  for (const part of ["#board", "#answer", "#legend", "#full-page"]) {
    await expect(frame.locator(part)).toBeInViewport({ ratio: 0.98 });
  }
  const cut = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  expect(await frame.locator("#answer").evaluate(cut)).toEqual([0, 0]);
});

for (const width of [300, 900]) {
  test(`an embedded lesson fits a column of ${width} px`, async ({ lab, page }) => {
    const frame = await embed(lab, "#place?n=4&step=17", "Embed with the lesson", width);
    for (const part of ["#board", ".code [aria-current]", "#tree svg", "#next", "#full-page"]) {
      await expect(frame.locator(part)).toBeInViewport({ ratio: 0.98 });
    }
    expect((await page.locator("iframe").boundingBox()).width).toBe(width);
    const overflow = await frame
      .locator("html")
      .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
    expect(overflow).toEqual([0, 0]);
  });
}
