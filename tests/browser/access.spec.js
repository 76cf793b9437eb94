import axe from "axe-core";
import { expect, PHONE, test } from "./lab.js";

const SCREENS = [
  "#reach?blocked=2,2&map=1",
  "#knight?map=1",
  "#knight?rows=8&cols=8&step=5",
  "#place?piece=queen&n=8&pinned=1,2",
  "#place?piece=queen&n=4&step=16",
  "#place?piece=queen&n=22&hand=1",
  "#place?piece=rook&n=50&solution=1e60",
  "#reach?rows=1e18&cols=1e18&at=1,1",
  "#place?n=0",
  "#place?piece=queen&n=4&step=16&embed=1",
];

async function openUnfolded(lab, hash) {
  await lab.page.goto("about:blank");
  await lab.open(hash);
  await expect(lab.status).not.toContainText("…");
  await lab.page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });
}

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation, ${colorScheme}`, async ({ lab, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    for (const hash of SCREENS) {
      await openUnfolded(lab, hash);
      expect.soft(await violations(page), hash).toEqual([]);
    }
    await openUnfolded(lab, "#place");
    await page.locator("#boards").fill("2 4 1 3\n1 2 3 4");
    await lab.button("Check").click();
    await lab.says("mistakes");
    expect.soft(await violations(page)).toEqual([]);
    await lab.button("Keys").click();
    expect(await violations(page)).toEqual([]);
  });
}

// A window of 1280 x 800 at 200% zoom lays out as one of 640 x 400.
for (const viewport of [PHONE, { width: 640, height: 400 }, { width: 320, height: 568 }]) {
  test(`at ${viewport.width} px nothing scrolls sideways, and board and player are in view`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const hash of SCREENS) {
      await openUnfolded(lab, hash);
      const overflows = await page.evaluate(() =>
        [document.documentElement, document.querySelector(".side")].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      );
      expect.soft(overflows, hash).toEqual([0, 0]);
      await expect(lab.board).toBeInViewport({ ratio: 0.99 });
      if (await page.locator("#next").isVisible())
        await expect(page.locator("#next")).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the keyboard moves, acts and steps without leaving the board", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.says("of 92");
  await lab.button("Fit").focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "ArrowRight", "Enter");
  await lab.says("Solution 1 of 8 ");
  await press(".");
  await lab.says("Solution 2 of 8 ");
  await press("End");
  await lab.says("Solution 8 of 8 ");
  await lab.button("Previous solution").click();
  await lab.says("Solution 7 of 8 ");
  await expect(lab.cell(1, 2)).toBeFocused();
  await press("t", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await lab.shows(2, 4, "forbidden");
  await press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Play, pause");
  await press("Escape");
  await expect(lab.cell(2, 4)).toBeFocused();
});

test("the arrows carry the view along on the infinite board", async ({ lab, page }) => {
  await lab.open("#knight");
  await lab.cell(0, 0).focus();
  for (let leap = 0; leap < 5; leap++) await page.keyboard.press("Shift+ArrowLeft");
  await expect(lab.cell(0, -50)).toBeFocused();
  await page.keyboard.press("Enter");
  await lab.says("26 moves");
});

test("a screen reader is not flooded during play", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=8&step=0");
  await lab.button("Play").click();
  await expect(lab.status).toHaveAttribute("aria-live", "off");
  await lab.button("Pause").click();
  await expect(lab.status).not.toHaveAttribute("aria-live");
});
