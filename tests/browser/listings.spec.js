import { dataFile, expect, test } from "./lab.js";

const QUEENS = dataFile("listings/dame-5.txt");
const BOARDS = QUEENS.split(/(?=solutia)/);

async function check(lab, text) {
  await lab.choose("Check");
  await lab.page.locator("#boards").fill(text);
  await lab.button("Check").click();
}

test("a whole listing is complete and right", async ({ lab }) => {
  await lab.open("#place");
  await check(lab, QUEENS);
  await lab.says("Complete and right");
  await lab.says("all 10 solutions for 5 queens, in order");
});

test("another order is right, with a remark", async ({ lab }) => {
  await lab.open("#place");
  await check(lab, "[2,0,3,1]\n[1,3,0,2]");
  await lab.says(/Complete and right.*another order/);
  await expect(lab.panel).toContainText("Columns were counted from 0");
});

test("a missing board is named and shown", async ({ lab }) => {
  await lab.open("#place");
  await check(lab, BOARDS.toSpliced(2, 1).join(""));
  await lab.says("It has 9 of the 10 solutions for 5 queens. Solution 3 is missing");
  await lab.shows(2, 4, "queen");
  await lab.choose("Explore");
  await lab.button("Next solution").click();
  await lab.says("Solution 4 of 10");
});

test("the first invalid, duplicate and missing boards are all given", async ({ lab, page }) => {
  await lab.open("#place");
  await check(lab, "2 4 1 3\n1 2 3 4\n2 4 1 3");
  await lab.says("Board 2, on line 2, is invalid: the queens on (1, 1) and (2, 2)");
  await lab.says("Board 3, on line 3, is a duplicate");
  await page.getByRole("link", { name: "Solution 2 is missing" }).click();
  await lab.shows(1, 3, "queen");
});

test("one board loads as pins", async ({ lab, page }) => {
  await lab.open("#place");
  await check(lab, ". R . .\n* . . .\n. . . .\n. . . .");
  await expect(page).toHaveURL(/piece=rook&n=4.*pinned=1,2&forbidden=2,1/);
  await lab.says("Solution 1 of 4 ");
});

test("ragged text is refused by its line, stays text, and changes nothing", async ({
  lab,
  page,
}) => {
  await lab.open("#place?piece=queen&n=6&pinned=1,2");
  await check(lab, ".Q..\n...Q\n<img src=x>\n..Q.");
  await expect(lab.alert).toContainText(/line 3/i);
  await expect(lab.alert.locator("img")).toHaveCount(0);
  await expect(page).toHaveURL(/n=6&solution=1&pinned=1,2&check=1$/);
  await expect(page.locator("#boards")).toHaveValue(/img/);
});

test("a UTF-16 file can be opened, and a file dropped on any view", async ({ lab, page }) => {
  await lab.open("#place");
  await lab.choose("Check");
  await lab.upload(
    "Open a file…",
    Buffer.from(`\ufeff${QUEENS.replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await lab.says("Complete and right");

  await page.getByRole("link", { name: "Knight" }).click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "nebuni.txt"));
    return transfer;
  }, dataFile("listings/nebuni-5.txt"));
  await lab.board.dispatchEvent("drop", { dataTransfer });
  await lab.says("all 125 solutions for 5 bishops");
});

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

test("a verdict does not outlive its listing or its position", async ({ lab, page }) => {
  await lab.open("#place");
  await check(lab, "2 4 1 3\n3 1 4 2");
  await lab.says("Complete and right");
  await lab.choose("Explore");
  await lab.says("Solution 1 of 2");
  await lab.choose("Check");
  await page.locator("#boards").fill("2 4 1 3\n3 1 4");
  await lab.button("Check").click();
  await expect(lab.alert).toContainText("Line 2");
  await expect(lab.panel).not.toContainText("Complete and right");
});
