/** What the browser keeps for the page, and what must come back after a change of view. */

import { expect, test } from "./lab.js";

test("a chosen language outlasts Back and a new visit", async ({ lab, page }) => {
  await lab.visit("#reach");
  await lab.cell(1, 1).click();
  await page.locator("#language").selectOption("ro");
  await lab.says("18 pătrate");
  await page.goBack();
  await lab.says("19 pătrate");
  await lab.visit("#place");
  await lab.says("Soluția 1 din 92");
  await lab.visit("#place?lang=en");
  await lab.says("Solution 1 of 92");
});

test("the other problems' positions survive a reload", async ({ lab, page }) => {
  await lab.visit("#place?n=6&solution=3");
  await lab.goTo("Queen moves");
  await lab.cell(1, 1).click();
  await page.reload();
  await lab.says("18 queen-only squares");
  await lab.goTo("N queens");
  await lab.says("Solution 3 of 4");
});

test("Back just after Next stays on the same board", async ({ lab, page }) => {
  await lab.visit("#place?n=8");
  await lab.type("n", "50");
  await lab.says("Some solution");
  await lab.button("Next solution").click();
  await page.goBack();
  await expect(page).toHaveURL(/n=50/);
  await expect(lab.field("n")).toHaveValue("50");
});

test("zoom is there after a race", async ({ lab }) => {
  await lab.visit("#knight?step=3&versus=a-star");
  await lab.choose("Explore");
  await expect(lab.button("Fit")).toBeVisible();
  await lab.goTo("Queen moves");
  await lab.type("Rows", "500");
  await expect(lab.button("Zoom in")).toBeVisible();
});
