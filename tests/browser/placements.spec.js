import { expect, test } from "./lab.js";

for (const [piece, number, total, columns, nextColumns] of [
  ["Rook", 7, 120, "1 3 2 4 5", "1 3 2 5 4"],
  ["Bishop", 120, 125, "5 5 1 5 5", "5 5 2 5 3"],
  ["Queen", 3, 10, "2 4 1 3 5", "2 5 3 1 4"],
]) {
  test(`${piece} solutions ${number} and ${number + 1} at n = 5`, async ({ lab, page }) => {
    await lab.open("");
    await lab.goTo("N queens");
    await lab.select("Piece", piece);
    await lab.type("n", "5");
    await lab.type("Go to solution", `${number}`);
    await lab.says(`Solution ${number} of ${total}`);
    await expect(page.locator("#question")).toContainText("one per row");
    await lab.says(columns);
    await lab.button("Next solution").click();
    await lab.says(`Solution ${number + 1} of ${total}`);
    for (const [row, col] of nextColumns.split(" ").entries())
      await lab.shows(row + 1, col, piece.toLowerCase());
    await lab.button("Previous solution").click();
    await lab.says(columns);
  });
}

test("the smallest boards", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=3");
  await lab.says("No solution exists");
  await lab.field("n").press("ArrowDown");
  await lab.says("no way to place 2 queens");
  await lab.field("n").press("ArrowDown");
  await lab.says("Solution 1 of 1 ");
});

test("first, last, play, and a number past the end", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.says("of 92");
  await lab.more();
  await lab.button("Last solution").click();
  await lab.says("8 4 1 3 6 2 7 5");
  await lab.type("Go to solution", "93");
  await expect(lab.alert).toContainText("from 1 to 92");
  await lab.button("First solution").click();
  await lab.button("Play").click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await lab.says("Solution 92 of 92");
  await page.goBack();
  await lab.says("Solution 1 of 92");

  await lab.open("#place?piece=queen&n=8&solution=500");
  await expect(lab.alert).toContainText("no solution 500");
  await lab.says("Solution 1 of 92");
});

test("a piece shows its attacks on hover and on focus", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.shows(1, 1, "queen");
  await lab.cell(1, 1).hover();
  await expect(lab.cells("attacked")).toHaveCount(21);
  await page.mouse.move(0, 0);
  await expect(lab.cells("attacked")).toHaveCount(0);
  await lab.cell(2, 5).focus();
  await expect(lab.cells("attacked")).toHaveCount(23);
});

test("pointing at a square, or focusing it, says what a click would leave", async ({
  lab,
  page,
}) => {
  await lab.visit("#place?n=8");
  const forecast = page.locator("#forecast");
  await lab.cell(1, 3).hover();
  await expect(forecast).toHaveText("16 solutions use this square.");
  await lab.cell(1, 3).click();
  await page.mouse.move(0, 0);
  await page.keyboard.press("ArrowDown");
  await expect(forecast).toHaveText(
    "No solution uses this square: the queen on (1, 3) attacks it.",
  );
});

test("pins and forbidden squares narrow the solutions", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.cell(1, 2).click();
  await lab.says("Solution 1 of 8 ");
  await lab.shows(8, 2, "attacked");
  await lab.choose("Forbid");
  await lab.cell(2, 4).click();
  await lab.says("Solution 1 of 7 ");
  await lab.says("2 5 7 1 3 8 6 4");
  await lab.choose("Pin");
  await lab.cell(3, 4).click();
  await lab.says("(1, 2) and (3, 4) attack each other");
  await lab.says("No solution remains");
  await expect(lab.cells("in conflict")).toHaveCount(2);
  await lab.button("Clear pinned and forbidden squares").click();
  await lab.says("Solution 1 of 92");
});

test("solving by hand, with the counts as hints", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=5");
  await lab.choose("Practise");
  await lab.tick("Count the solutions on every square");
  await lab.says("10 solutions remain");
  await lab.shows(1, 2, "solutions using it: 2");
  await lab.cell(1, 2).click();
  await lab.says("2 solutions remain");
  await lab.shows(2, 4, "solutions using it: 1");
  for (const square of [
    [2, 4],
    [3, 1],
    [4, 3],
    [5, 5],
  ])
    await lab.cell(...square).click();
  await lab.says("Solution 3 of 10");
});

test("far solutions are reached by number", async ({ lab }) => {
  await lab.open("#place?piece=rook&n=50");
  await lab.says("of 30,414,093");
  await lab.type("Go to solution", "10^60");
  await lab.says(`Solution 1${",000".repeat(20)} of`);
  await lab.more();
  await lab.button("Last solution").click();
  await lab.says("Columns: 50 49 48");

  await lab.open("#place?piece=queen&n=14&solution=365596");
  await lab.says("Solution 365,596 of 365,596");
  await lab.more();
  await lab.button("Random solution").click();
  await expect(lab.status).not.toContainText("Solution 365,596");
  await lab.says(/Solution [\d,]+ of 365,596/);
});

test("50 queens: some solution at once, and the ordered search on offer", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=50");
  await lab.says("Some solution, unnumbered");
  await lab.button("Search in order").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await lab.button("Cancel").click();
  await expect(lab.button("Search in order")).toBeVisible();
  await lab.says("Some solution, unnumbered");
  const first = await lab.status.textContent();
  await lab.button("Play").click();
  await expect(lab.status).not.toHaveText(first);
});

test("a million queens can be zoomed into", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=1000000&any=1");
  await lab.says("Some solution");
  await lab.board.hover();
  for (let turn = 0; turn < 12; turn++) await page.mouse.wheel(0, -500);
  await expect.poll(() => page.getByRole("gridcell").count()).toBeGreaterThan(10);
  await expect(page.getByRole("gridcell").first()).toHaveAttribute(
    "aria-label",
    /^row \d{6}, column \d{6}/,
  );
  await lab.button("Go to the nearest piece").click();
  await expect(lab.cells("queen").first()).toBeAttached();
});
