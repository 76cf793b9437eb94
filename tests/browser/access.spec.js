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
  "#place?n=6&gallery=1&distinct=1",
  "#knight?gallery=1",
  "#place?n=0",
  "#reach?step=3",
  "#place?n=4&step=12&code=cpp&iterative=1",
  "#knight?rows=5&cols=5&step=2&versus=a-star",
  "#place?n=5&hand=1&predict=1&guesses=5,5",
  "#reach?hand=1&tried=1,1;1,2",
  "#knight?check=1&answer=3",
  "#knight?check=1&cases=1",
  "#place?n=4&mistake=one-diagonal&step=6&code=java",
  "#place?piece=queen&n=4&step=16&present=1",
  "#place?piece=queen&n=4&step=16&embed=1&lesson=1",
  "#place?piece=queen&n=4&step=16&embed=1",
];

async function openUnfolded(lab, hash) {
  await lab.visit(hash);
  await lab.page.evaluate(() => {
    for (const fold of document.querySelectorAll("details:not(.menu)")) fold.open = true;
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
    await lab.visit("#place");
    for (const menu of ["Display", "Share"]) {
      await lab.unfold(menu);
      expect.soft(await violations(page), menu).toEqual([]);
    }
    await lab.check("2 4 1 3\n1 2 3 4");
    await lab.says("mistakes");
    expect.soft(await violations(page)).toEqual([]);
    await lab.drop({ "a.txt": "2 4 1 3", "b.txt": "2 4 1 3\n3 1 4 2", "c.txt": "2 4 x 3" });
    await lab.button("a.txt").click();
    await lab.says("first solution");
    expect.soft(await violations(page)).toEqual([]);
    await lab.unfold("Display");
    await lab.button("Keys").click();
    expect(await violations(page)).toEqual([]);
  });
}

// A window of 1280 x 800 at 200% zoom lays out as one of 640 x 400.
for (const viewport of [PHONE, { width: 640, height: 400 }, { width: 320, height: 568 }]) {
  test(`at ${viewport.width} px nothing scrolls sideways, and axe finds no violation`, async ({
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
    }
    await lab.visit("#place?n=6&step=20");
    expect(await violations(page)).toEqual([]);
  });
}

test("the keyboard moves, acts and steps without leaving the board", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.says("of 92");
  await page.getByRole("radio", { name: "Pin" }).focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "ArrowRight", "Enter");
  await lab.says("Solution 1 of 8 ");
  await press(".");
  await lab.says("Solution 2 of 8 ");
  await press("PageDown", "PageDown");
  await lab.says("Solution 4 of 8 ");
  await press(",");
  await lab.says("Solution 3 of 8 ");
  await expect(lab.cell(1, 2)).toBeFocused();
  await press("t", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await lab.shows(2, 4, "forbidden");
  await press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Play, pause");
  await press("Escape");
  await expect(lab.cell(2, 4)).toBeFocused();
});

test("the keys of a grid move the focus, and no cell is renamed", async ({ lab, page }) => {
  for (const [hash, moves] of [
    [
      "#reach",
      [
        ["ArrowRight", 4, 5],
        ["End", 4, 8],
        ["Home", 4, 1],
        ["Control+End", 8, 8],
        ["Control+Home", 1, 1],
      ],
    ],
    // Here the view scrolls, and on the next board only the cursor's square is a cell.
    ["#knight", Array.from({ length: 12 }, (_, row) => ["ArrowDown", row + 1, 0])],
    ["#reach?rows=40&cols=40", [["ArrowUp", 3, 4]]],
  ]) {
    await lab.visit(hash);
    await page.locator("[role=gridcell][tabindex='0']").focus();
    for (const [key, row, col] of moves) {
      const left = await page.evaluateHandle(() => document.activeElement);
      const name = await left.getAttribute("aria-label");
      await page.keyboard.press(key);
      await expect(lab.cell(row, col)).toBeFocused();
      expect(await left.getAttribute("aria-label")).toBe(name);
      await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
    }
  }
});

test("when the focused control goes, the focus goes to the board", async ({ lab }) => {
  await lab.visit("#place?n=5&pinned=1,2");
  await lab.button("Clear pinned and forbidden squares").press("Enter");
  await expect(lab.cell(1, 1)).toBeFocused();
});

test("the arrows carry the view along on the infinite board", async ({ lab, page }) => {
  await lab.open("#knight");
  await lab.cell(0, 0).focus();
  for (let leap = 0; leap < 5; leap++) await page.keyboard.press("Shift+ArrowLeft");
  await expect(lab.cell(0, -50)).toBeFocused();
  await page.keyboard.press("Enter");
  await lab.says("26 moves");
});

test("a screen reader is not flooded during play", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=8&step=0");
  await lab.button("Play").click();
  await expect(lab.status).toHaveAttribute("aria-live", "off");
  // Slow work has a card with a Pause button of its own.
  await page.getByRole("group", { name: "Player" }).getByRole("button", { name: "Pause" }).click();
  await expect(lab.status).not.toHaveAttribute("aria-live");
});
