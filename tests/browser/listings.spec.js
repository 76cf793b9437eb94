import { dataFile, expect, test } from "./lab.js";

const QUEENS = dataFile("listings/dame-5.txt");

test("listings are saved under their names, after their size is shown", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=5");
  await lab.unfold("Share");
  const classic = await lab.download(`Classic listing: dame.txt, ${QUEENS.length} bytes`);
  expect([classic.name, classic.bytes.toString()]).toEqual(["dame.txt", QUEENS]);
  const csv = await lab.download(/^CSV/);
  expect(csv.bytes.toString().split("\n")[3]).toBe("2,4,1,3,5");

  await page.keyboard.press("Escape");
  await lab.choose("Rook");
  await lab.type("n", "12");
  await lab.unfold("Share");
  await expect(page.locator("#share")).toContainText("at most 256 MB can be saved");
});

test("a long listing shows progress and can be cancelled", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=15");
  await lab.unfold("Share");
  await lab.button(/^CSV.*MB/).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("progressbar", { name: "Writing" })).toBeVisible();
  await lab.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
