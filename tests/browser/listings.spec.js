import { dataFile, expect, test } from "./lab.js";

const QUEENS = dataFile("listings/dame-5.txt");

test("listings are saved under their names, after their size is shown", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=5");
  await lab.share();
  const classic = await lab.download(`Classic listing: dame.txt, ${QUEENS.length} bytes`);
  expect([classic.name, classic.bytes.toString()]).toEqual(["dame.txt", QUEENS]);
  await lab.share();
  const csv = await lab.download(/^CSV/);
  expect(csv.bytes.toString().split("\n")[3]).toBe("2,4,1,3,5");

  await lab.select("Piece", "Rook");
  await lab.type("n", "12");
  await lab.share();
  await expect(page.locator("#share")).toContainText("at most 256 MB can be saved");
});

test("a long listing shows progress and can be cancelled", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=15");
  await lab.share();
  await lab.button(/^CSV.*MB/).click();
  await expect(page.getByRole("progressbar", { name: "Writing" })).toBeVisible();
  await lab.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});
