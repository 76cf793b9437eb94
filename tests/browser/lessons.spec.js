import { expect, PHONE, test } from "./lab.js";

const select = (page, name) => page.getByRole("combobox", { name, exact: true });

test("why 4 queens must backtrack, in Romanian and iterative Pascal on a projector", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open("#place?lang=ro");
  await lab.type("n", "4");
  await lab.choose("Urmărește");
  await lab.select("Limbajul codului", "Pascal");
  await lab.more();
  await lab.select("Forma codului", "Iterativ");
  await page.locator("#more > summary").click();
  const [lit, values] = [page.locator(".code [aria-current]"), page.locator(".variables")];
  async function showsAll(line, text) {
    await expect(lit).toHaveText(line);
    await expect(values).toContainText(text);
    for (const part of [
      lab.board,
      lab.status,
      values,
      page.locator("#tree"),
      page.locator("#next"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expect(lit).toBeInViewport({ ratio: 0.9 });
  }

  await lab.type("Mergi la pasul", "12");
  await showsAll("if abs(x[k] - x[i]) = k - i then", "abs(x[3] - x[2]) = abs(2 - 3) = 1 = 3 - 2");
  await expect(lit.locator("[data-token=keyword]")).toHaveText(["if", "then"]);
  await lab.tick("Rând cu rând");
  await showsAll("valid := posibil(k);", "k = 3");
  await lab.button("Pasul următor").click();
  await showsAll("for i := 1 to k - 1 do", "i = 1");
  await expect(lab.cells("se încearcă")).toHaveCount(1);
  await lab.button("Revenirea următoare").click();
  await lab.says("Linia 3 nu mai are nicio coloană");
  await showsAll("k := k - 1", "k = 2");

  await page.goto(`${page.url()}&present=1`);
  await expect(page.locator("html")).toHaveClass(/present/);
  await showsAll("k := k - 1", "k = 2");
  await select(page, "Limbajul codului").press("PageDown");
  await showsAll("while k > 0 do", "k = 2");
  await page.locator("#tree").getByRole("button", { name: "(4, 3)" }).click();
  await lab.says("Așază pe (4, 3)");
});

test("the code is copied and saved as it is shown", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open("#knight?rows=8&cols=8&blocked=2,3&step=1&code=java");
  await expect(page.locator(".code")).toContainText("{2, 3}");
  const shown = `${(await page.locator(".code li").allTextContents()).join("\n")}\n`;
  await lab.more();
  await lab.button("Copy the code").click();
  await expect.poll(() => lab.clipboard()).toBe(shown);
  const { name, bytes } = await lab.download("Save the code");
  expect([name, `${bytes}`]).toEqual(["Main.java", shown]);
});

test("the tree can be walked with the keyboard", async ({ lab, page }) => {
  await lab.open("#place?n=4&strategy=forward&step=1");
  await page.locator("#tree [tabindex='0']").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await lab.says("Place on (2, 3)");
  await expect(page.locator("#tree .current").last()).toBeFocused();
  await lab.shows(3, 2, "just closed");
});

test("a strategy that is refused does not stay in its menu", async ({ lab, page }) => {
  await lab.open("#place?piece=rook&n=100&step=0");
  await lab.select("Strategy", "forward");
  await expect(lab.alert).toContainText("forward checking runs only up to n = 64");
  await expect(select(page, "Strategy")).toHaveValue("backtracking");
});

test("two strategies race, and their chart leads to other races", async ({ lab, page }) => {
  await lab.open("#place?step=0");
  await lab.more();
  await lab.select("Compare with", "Fewest squares first");
  await lab.says("75 against 113");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await lab.button("Play").click();
  await expect(page.locator(".tallies")).toHaveText([
    /Solution 1 found.*113/,
    /Solution 1 found.*75/,
  ]);
  await expect(lab.cells("queen")).toHaveCount(16);

  await expect(page.locator(".chart figcaption")).toContainText("A point opens its search");
  await page.getByRole("button", { name: "Fewest squares first, n = 10: 35" }).click();
  await lab.says("35 against 102");
  await lab.unfold("The chart as a table");
  await expect(page.getByRole("row", { name: "8 113 75" })).toBeVisible();
  const { bytes } = await lab.download("Save as CSV");
  expect(`${bytes}`).toMatch(/^n,Backtracking,Fewest squares first\r\n4,8,8\r\n/);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("two boards are stacked", async ({ lab, page }) => {
    await lab.open("#knight?versus=a-star&step=2");
    await lab.says("A* finishes first");
    const [upper, lower] = await Promise.all(
      [0, 1].map((index) => page.locator(".board").nth(index).boundingBox()),
    );
    expect(lower.y).toBeGreaterThan(upper.y + upper.height);
  });

  test("a round of predictions is played by touch", async ({ lab }) => {
    await lab.open("#knight?rows=3&cols=3&from=1,1&to=2,3&hand=1");
    await lab.choose("Predict");
    await lab.says("Turn 1 of 1");
    await lab.cell(2, 2).tap({ force: true });
    await lab.says("It is not a knight's move from (1, 1)");
    await lab.shows(2, 2, "rejected");
    await lab.cell(2, 3).tap({ force: true });
    await lab.cell(3, 2).tap({ force: true });
    await lab.says("Score: 0 of 1");
  });
});

test("a round of predictions is played by keyboard", async ({ lab, page }) => {
  await lab.open("#place?piece=rook&n=2&hand=1&predict=1");
  await lab.says("Turn 1 of 2");
  await lab.cell(1, 1).focus();
  for (const key of ["Enter", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await lab.says("Score: 2 of 2");
});

test("a double click answers one turn", async ({ lab }) => {
  await lab.open("#place?piece=rook&n=2&hand=1&predict=1");
  await lab.says("Turn 1 of 2");
  await lab.cell(1, 1).dblclick();
  await lab.cell(2, 2).click();
  await lab.says("Score: 2 of 2");
});

test("a hint is brought into view, on a phone and on a large board", async ({ lab, page }) => {
  await page.setViewportSize(PHONE);
  await lab.visit("#knight?rows=300&cols=300&from=1,1&to=300,300&hand=1");
  await lab.button("Go to target").click();
  await lab.button("Hint").click();
  await expect(lab.cells("hint").first()).toBeInViewport();
});

test("a new puzzle is the same for whoever opens its link", async ({ lab, page }) => {
  await lab.open("#place?hand=1");
  await lab.button("New puzzle").click();
  await lab.says("1 solution remains");
  const names = () =>
    lab.cells("given").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await expect.poll(names).not.toEqual([]);
  await lab.more();
  const [given, seed] = [await names(), await lab.field("Seed").inputValue()];
  await lab.visit(`#place?hand=1&puzzle=1&seed=${seed}`);
  await expect.poll(names).toEqual(given);
  await expect(page).toHaveURL(/given=/);
});
