import { expect, PHONE, test } from "./lab.js";

const FAR = 10n ** 18n;
const firstCell = (page) => page.getByRole("gridcell").first().getAttribute("aria-label");
const cellCount = (page) => page.getByRole("gridcell").count();

test("clicks and labels are exact near 10^18", async ({ lab, page }) => {
  await lab.open("#knight");
  await lab.type("Rows", "10^18");
  await lab.type("Target", `${FAR}, ${FAR}`);
  await lab.button("Go to target").click();
  await lab.cell(FAR - 1n, FAR - 2n).click();
  await expect(page).toHaveURL(new RegExp(`to=${FAR - 1n},${FAR - 2n}$`));
  await lab.button("Go to start").click();
  await lab.shows(1, 1, "start");
  await lab.button("Fit").click();
  await expect(page.getByRole("gridcell")).toHaveCount(1);
});

test("a drag pans and the wheel zooms, and neither changes the position", async ({ lab, page }) => {
  await lab.open("#knight?from=0,0&to=3,5");
  await lab.says("Path 1 of 24");
  await lab.button("Fit").click();
  const [before, count] = [await lab.middleOf(0, 0), await cellCount(page)];
  await lab.drag([4, 1], [6, 4]);
  await expect.poll(async () => (await lab.middleOf(0, 0))[0]).toBeGreaterThan(before[0] + 100);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => cellCount(page)).toBeLessThan(count / 2);
  await lab.button("Fit").click();
  await expect.poll(() => lab.middleOf(0, 0)).toEqual(before);
  await expect(page).toHaveURL(/to=3,5$/);
});

test("labels change what is shown and typed, but not the link's squares", async ({ lab, page }) => {
  await lab.open("#reach?at=1,1");
  await lab.unfold("Display");
  await page.getByRole("combobox", { name: "Labels" }).selectOption("zero");
  await lab.shows(0, 0, "queen");
  await lab.type("Square", "[3;5]");
  await expect(page).toHaveURL(/at=4,6&labels=zero/);
  await page.getByRole("combobox", { name: "Labels" }).selectOption("chess");
  await expect(lab.field("Square")).toHaveValue("f5");
  await lab.shows(5, "f", "queen");
  await lab.choose("Block");
  await lab.cell(5, "f").click();
  await expect(lab.alert).toContainText("f5 is blocked");
});

test("every way of typing a square or a size", async ({ lab, page }) => {
  await lab.open("#knight?from=0,0&to=1,1");
  for (const [index, text] of ["3,#", "(3, #)", "[3;#]", "3 #"].entries()) {
    await lab.type("Target", text.replace("#", `−${index + 1}`));
    await lab.says(`to (3, -${index + 1})`);
  }
  for (const [text, rows] of [
    ["1e9", 10n ** 9n],
    ["10^18", FAR],
    ["1,000,000", 10n ** 6n],
  ]) {
    await lab.type("Rows", text);
    await expect(page).toHaveURL(new RegExp(`rows=${rows}&`));
  }
});

test("Back and Forward undo and redo, and a tab returns to where it was left", async ({
  lab,
  page,
}) => {
  await lab.open("#reach?at=4,4");
  await lab.cell(1, 1).click();
  await page.getByRole("link", { name: "Knight" }).click();
  await lab.says("4 moves");
  await page.goBack();
  await lab.says("= 18");
  await page.goBack();
  await lab.says("= 19");
  await page.goForward();
  await page.goForward();
  await lab.says("4 moves");
  await page.getByRole("link", { name: "Reach" }).click();
  await lab.says("= 18");
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a tap acts, a stroke paints and a pinch zooms", async ({ lab, page, context }) => {
    await lab.open("#knight?from=0,0&to=3,5");
    await expect(page.locator("#hint")).toHaveText(/^Tap a target square/);
    await lab.cell(1, 2).tap();
    await lab.says("1 move ");

    const session = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await lab.choose("Block");
    await touch("touchStart", await lab.middleOf(3, 0));
    await touch("touchMove", await lab.middleOf(3, 3));
    await touch("touchEnd");
    await expect(lab.cells("blocked")).toHaveCount(4);

    const [count, corner] = [await cellCount(page), await firstCell(page)];
    await touch("touchStart", [160, 260], [200, 260]);
    await touch("touchMove", [140, 260], [220, 260]);
    await touch("touchEnd");
    await expect.poll(() => cellCount(page)).toBeLessThan(count / 2);
    expect(await firstCell(page)).not.toBe(corner);
    await expect(page).toHaveURL(/blocked=3,0;3,1;3,2;3,3$/);
  });
});
