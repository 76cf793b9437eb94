import { expect, test } from "./lab.js";

test("a click in the corner gives 18 queen-only squares", async ({ lab, page }) => {
  await lab.open("");
  await lab.says("19 queen-only squares");
  await lab.cell(1, 1).click();
  await lab.says("21 - 3 = 18");
  await expect(lab.cells("queen only")).toHaveCount(18);
  await expect(lab.cells("king")).toHaveCount(3);
  await expect(page).toHaveURL(/#reach\?rows=8&cols=8&at=1,1$/);
});

test("a smaller board keeps the piece on it", async ({ lab, page }) => {
  await lab.open("#reach?at=8,8&blocked=2,1;7,7");
  await lab.type("Rows", "2");
  await lab.type("Columns", "1");
  await lab.says("1 - 1 = 0");
  await expect(page.getByRole("gridcell")).toHaveCount(2);
});

test("rays stop as obstacles are painted, and a stroke undoes as one", async ({ lab, page }) => {
  await lab.open("#reach?at=1,1");
  await lab.choose("Block");
  await lab.drag([3, 1], [3, 4]);
  await lab.says("9 - 3 = 6");
  await expect(lab.cells("blocked")).toHaveCount(4);
  await lab.drag([3, 3], [3, 4]);
  await lab.says("15 - 3 = 12");
  await page.goBack();
  await lab.says("9 - 3 = 6");
  await page.goBack();
  await lab.says("21 - 3 = 18");
});

test("a pasted list blocks squares, and a bad one is kept for mending", async ({ lab, page }) => {
  await lab.open("#reach?rows=6&cols=6&at=3,3");
  await lab.more();
  await page.locator("#squares").fill("3,4\n9,9");
  await lab.button("Block these").click();
  await expect(lab.alert).toContainText(/Line 2.*off the board/);
  await expect(page.locator("#squares")).toHaveValue("3,4\n9,9");
  await page.locator("#squares").fill("(3, 4)\n5 5\nc6");
  await lab.button("Block these").click();
  await lab.says("13 - 7 = 6");
});

test("the map gives the count from each square", async ({ lab }) => {
  await lab.open("#reach");
  await lab.tick("Map the count");
  await lab.shows(1, 1, "count 18");
  await lab.shows(1, 2, "count 16");
  await lab.shows(5, 5, "count 19");
});

test("the piece can be dragged, and the address keeps up", async ({ lab, page }) => {
  await lab.open("#reach");
  await lab.drag([4, 4], [8, 1]);
  await page.reload();
  await lab.shows(8, 1, "queen");
  await lab.says("= 18");
});
