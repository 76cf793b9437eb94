import { expect, PHONE, test } from "./lab.js";

const boardsOf = (page) => page.locator("#sheet").getByRole("button");

test("all 92 are seen, a click opens one, and a pin in the corner leaves four", async ({
  lab,
  page,
}) => {
  await lab.visit("#place");
  await lab.tick("Gallery of all solutions");
  await expect(boardsOf(page)).toHaveCount(92);
  await lab.button("Solution 9").click();
  await lab.says("Solution 9 of 92");
  await expect(lab.button("Solution 9")).toHaveAttribute("aria-current", "true");
  const countDifferent = (pictures) => new Set(pictures.map((picture) => picture.innerHTML)).size;
  await expect.poll(() => page.locator("#sheet button > svg").evaluateAll(countDifferent)).toBe(92);
  await lab.cell(1, 1).click();
  await expect(boardsOf(page)).toHaveCount(4);
  await expect(page).toHaveURL(/gallery=1/);
});

test("families are seen together", async ({ lab, page }) => {
  await lab.visit("#place?gallery=1");
  await lab.tick("Distinct only");
  await expect(page.getByRole("group", { name: "Family" })).toHaveCount(12);
  const first = page.getByRole("group", { name: "Family 1", exact: true });
  await first.getByRole("button", { name: "Mirrored", exact: true }).click();
  await lab.says(/Distinct solution 1 of 12 · Mirrored.*it is number 92/);
  await lab.shows(1, 8, "queen");
});

test("the keyboard walks the boards and turns the page", async ({ lab, page }) => {
  await lab.visit("#place?n=12&gallery=1");
  await expect(lab.button("Solution 1")).toBeVisible();
  await lab.button("Next page").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await lab.says("Solution 3 of 14,200");
  await expect(lab.button("Solution 3")).toBeFocused();
  await lab.button("Next page").press("Enter");
  await expect(page.locator("#gallery-caption")).toHaveText("121 to 240 of 14,200");
  await lab.type("Go to solution", "14200");
  await expect(boardsOf(page)).toHaveCount(40);
});

test("on a phone, the knight's paths share the screen with the board", async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  await lab.visit("#knight");
  await lab.tick("Gallery of all shortest paths");
  await expect(boardsOf(page)).toHaveCount(24);
  await expect(lab.button("Path 2")).toBeInViewport();
  await lab.button("Path 2").click();
  await lab.says("Path 2 of 24");
  await expect(lab.board).toBeInViewport({ ratio: 0.9 });
});

test("it prints whole", async ({ lab, page }) => {
  await lab.visit("#place?gallery=1");
  await expect(boardsOf(page)).toHaveCount(92);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet button > svg:visible")).toHaveCount(92);
  const hidden = await page
    .locator("#sheet")
    .evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight);
  expect(hidden).toBe(0);
});
