import { expect, PHONE, test } from "./lab.js";

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

const cellCount = (page) => page.getByRole("gridcell").count();

test("a tap acts, a stroke paints and a pinch zooms", async ({ lab, page }) => {
  await lab.open("#knight?from=0,0&to=3,5");
  await expect(page.locator("#hint")).toHaveText(/^Tap a target square/);
  await lab.cell(1, 2).tap();
  await lab.says("1 move ");

  const touch = await lab.fingers();
  await lab.choose("Block");
  await touch("touchStart", await lab.middleOf(3, 0));
  await touch("touchMove", await lab.middleOf(3, 3));
  await touch("touchEnd");
  await expect(lab.cells("blocked")).toHaveCount(4);

  const count = await cellCount(page);
  await touch("touchStart", [160, 260], [200, 260]);
  await touch("touchMove", [140, 260], [220, 260]);
  await touch("touchEnd");
  await expect.poll(() => cellCount(page)).toBeLessThan(count / 2);
  await expect(page).toHaveURL(/blocked=3,0;3,1;3,2;3,3$/);
});

test("a pinch paints nothing, though one finger moves first", async ({ lab, page }) => {
  await lab.open("#knight?from=0,0&to=3,5");
  await lab.choose("Block");
  const touch = await lab.fingers();
  const [start, moved] = [await lab.middleOf(4, 0), await lab.middleOf(4, 2)];
  const entries = await page.evaluate(() => history.length);
  await touch("touchStart", start);
  await touch("touchMove", moved);
  await expect(lab.cells("blocked")).toHaveCount(3);
  await touch("touchStart", moved, [300, 220]);
  await touch("touchMove", start, [320, 200]);
  await touch("touchEnd");
  await expect(lab.cells("blocked")).toHaveCount(0);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

for (const hash of ["#reach", "#place?n=8", "#knight?rows=8&cols=8&step=3"]) {
  test(`a swipe on the board of ${hash} scrolls the page`, async ({ lab, page }) => {
    await lab.visit(hash);
    const touch = await lab.fingers();
    const [x, y] = await lab.middleOf(7, 6);
    await touch("touchStart", [x, y]);
    for (let step = 1; step <= 8; step++) await touch("touchMove", [x, y - 15 * step]);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(new URL(page.url()).hash).toBe(hash);
  });
}
