import { expect, test } from "./lab.js";

const FAR = 10n ** 18n;
const cellCount = (page) => page.getByRole("gridcell").count();

test("clicks and labels are exact near 10^18", async ({ lab, page }) => {
  await lab.open("#knight");
  await lab.type("Rows", "10^18");
  await lab.more();
  await lab.type("Target", `${FAR}, ${FAR}`);
  await lab.button("Go to target").click();
  await lab.cell(FAR - 1n, FAR - 2n).click();
  await expect(page).toHaveURL(new RegExp(`to=${FAR - 1n},${FAR - 2n}&`));
  await lab.button("Go to start").click();
  await lab.shows(1, 1, "start");
  await lab.button("Fit").click();
  await expect(page.getByRole("gridcell")).toHaveCount(1);
});

test("far labels are whole, with their sign, and the overview shows both ends", async ({ lab }) => {
  const picture = async (hash) => {
    await lab.visit(hash);
    await lab.share();
    return (await lab.download("Save as SVG")).bytes.toString();
  };
  const near = await picture(`#knight?from=${9n - FAR},-99999&to=${6n - FAR},-99995`);
  expect(near).toContain(`>${10n - FAR}<`);
  expect(near).toMatch(/>-9999\d</);
  expect(near).not.toContain("…");

  const overview = await picture(`#knight?from=0,0&to=${FAR},${-FAR}`);
  expect(overview).toContain(">-5e17<");
  expect(overview.match(/<rect[^>]* width="12(\.0+)?" height="12(\.0+)?"/g)).toHaveLength(2);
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
  await lab.select("Labels", "zero");
  await page.keyboard.press("Escape");
  await lab.shows(0, 0, "queen");
  await lab.more();
  await lab.type("Square", "[3;5]");
  await expect(page).toHaveURL(/at=4,6&labels=zero/);
  await lab.unfold("Display");
  await lab.select("Labels", "chess");
  await expect(lab.field("Square")).toHaveValue("f5");
  await lab.shows(5, "f", "queen");
  await lab.choose("Block");
  await lab.cell(5, "f").click();
  await expect(lab.alert).toContainText("f5 cannot be blocked");
});

test("every way of typing a square or a size", async ({ lab, page }) => {
  await lab.open("#knight?from=0,0&to=1,1");
  await lab.more();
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
  await lab.goTo("Knight's path");
  await lab.says("4 moves");
  await page.goBack();
  await lab.says("= 18");
  await page.goBack();
  await lab.says("= 19");
  await page.goForward();
  await page.goForward();
  await lab.says("4 moves");
  await lab.goTo("Queen moves");
  await lab.says("= 18");
});

test("Back undoes each of many quick edits", async ({ lab, page }) => {
  await lab.open("#place?piece=rook&n=6");
  await lab.says("Solution 1 of 720");
  for (let number = 2; number <= 101; number++) {
    await page.keyboard.press(".");
    await lab.says(`Solution ${number} of`);
  }
  for (let number = 100; number > 70; number--) {
    await page.goBack();
    await lab.says(`Solution ${number} of`);
  }
});

test("the infinite board holds still between clicks", async ({ lab, page }) => {
  await lab.visit("#knight");
  await lab.says("Path 1 of 24");
  const [origin, far] = [await lab.middleOf(0, 0), await lab.middleOf(-4, -4)];
  for (let click = 0; click < 2; click++) {
    await page.mouse.click(...far);
    await lab.says(/to \(-4, -4\).*Path 1/);
  }
  await lab.choose("Block");
  const wall = await Promise.all([-3, -2, -1, 0, 1].map((row) => lab.middleOf(row, -2)));
  for (const point of wall) await page.mouse.click(...point);
  await expect(page).toHaveURL(/to=-4,-4&blocked=-3,-2;-2,-2;-1,-2;0,-2;1,-2$/);
  expect(await lab.middleOf(0, 0)).toEqual(origin);
});

test("the view opens out as the search grows", async ({ lab, page }) => {
  await lab.visit("#knight?from=0,0&to=4,4&step=0");
  await lab.button("Fit").click();
  for (let wave = 0; wave < 4; wave++) await lab.button("Next wave").click();
  await lab.says("3 moves from the start");
  const queued = page.locator(".counters div", { hasText: "in the queue" }).locator("dd");
  await expect(lab.cells("in the queue")).toHaveCount(Number(await queued.textContent()));
});

test("a far target does not shrink the search out of sight", async ({ lab }) => {
  await lab.visit("#knight?from=0,0&to=300,300&step=20");
  await expect(lab.cells("visited")).toHaveCount(20);
});

test("zoom is offered only where the board does not fit", async ({ lab }) => {
  await lab.visit("#reach");
  await expect(lab.button("Zoom in")).toBeHidden();
  await lab.type("Rows", "500");
  await expect(lab.button("Zoom in")).toBeVisible();
});
