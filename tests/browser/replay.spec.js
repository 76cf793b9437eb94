import { dataFile, expect, test } from "./lab.js";

const counter = (page, name) => page.locator(".counters div", { hasText: name }).locator("dd");

test("4 queens must backtrack, and each step says why", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=4&step=0");
  const litLine = page.locator(".code [aria-current]");
  for (const text of ["Try (1, 1)", "Place on (1, 1)", "Try (2, 1)", "Reject (2, 1)"]) {
    await lab.button("Next step").click();
    await lab.says(text);
  }
  await lab.says("The queen on (1, 1) attacks it along the column");
  await lab.shows(2, 1, "rejected");
  await expect(litLine).toContainText("unsafe");
  await expect(page.getByRole("group", { name: "The whole search tree" })).toBeVisible();

  await lab.button("Next backtrack").click();
  await lab.says("Row 3 has no column left, so the queen on (2, 3) is taken back");
  await expect(lab.cells("row exhausted")).toHaveCount(4);
  await lab.shows(2, 3, "taken back");
  await expect(litLine).toContainText("backtrack");

  await lab.button("Next solution").click();
  await lab.says("Solution 1 found");
  await expect(page.getByRole("list", { name: "x[1..4]" }).getByRole("listitem")).toHaveText([
    "2",
    "4",
    "1",
    "3",
  ]);
  await page.reload();
  await lab.says("Solution 1 found");
  await lab.button("Previous step").click();
  await lab.says("Place on (4, 3)");
});

for (const { piece, n, triesToFirst, tries, placed, solutions } of JSON.parse(
  dataFile("known-answers.json"),
).search) {
  test(`the counters for ${n} ${piece}s`, async ({ lab, page }) => {
    await lab.open(`#place?piece=${piece}&n=${n}&step=0`);
    await lab.button("Next solution").click();
    await expect(counter(page, "tries")).toHaveText(`${triesToFirst}`);
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await lab.button("Play").click();
    await lab.says("The search is over");
    for (const [name, count] of Object.entries({ tries, placements: placed, solutions })) {
      await expect(counter(page, name)).toHaveText(count.toLocaleString("en"));
    }
  });
}

test("the timeline marks solutions and can be scrubbed", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=5&step=0");
  await expect(page.locator("#marks")).toHaveAttribute("d", /^(M\d+ 0v1){10}$/);
  await page.getByRole("slider", { name: "Timeline" }).fill("2");
  await lab.says("Place on (1, 1)");
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await lab.says("found 10 solutions");
});

test("the replay honours pins", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=4&pinned=1,3&step=2");
  await lab.says("Its row has a pin on (1, 3)");
  await lab.more();
  await lab.button("Last step").click();
  await lab.says("found 1 solution.");
});

test("step ten million can be opened and stepped back from", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=16&step=10000000");
  // On a slow machine the search waits for a click on its way there.
  await page.addLocatorHandler(lab.button("Go on"), (button) => button.click());
  await expect(page.getByRole("group", { name: "around this step" })).toBeVisible();
  const there = await lab.status.textContent();
  await lab.button("Previous step").click();
  await expect(lab.status).not.toHaveText(there);
  await lab.button("Next step").click();
  await expect(lab.status).toHaveText(there);
});

test("an earlier step is not passed off as a far one", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=30&step=5");
  await lab.says("Try (2, 2)");
  await lab.type("Go to step", "1e12");
  await lab.says("The board still shows step 5");
});

test("Watch plays when it is chosen, and a click goes to that square's next step", async ({
  lab,
}) => {
  await lab.visit("#place?n=4");
  await lab.choose("Watch");
  await expect(lab.field("Go to step")).not.toHaveValue("0");
  await lab.cell(1, 4).click();
  await lab.says("Try (1, 4)");
  await expect(lab.button("Play")).toBeVisible();
  await lab.cell(1, 1).click();
  await expect(lab.alert).toContainText("No later step touches (1, 1)");
});

test("with reduced motion, Watch opens paused", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.visit("#place?n=4");
  await lab.choose("Watch");
  await lab.says("Start the search");
  await expect(lab.button("Play")).toBeVisible();
});

test("play does not carry over to another view", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=8&step=5");
  await lab.open("#knight?step=0");
  await lab.button("Play").click();
  await lab.goTo("N queens");
  await lab.says("Try (2, 2)");
  await expect(lab.button("Play")).toBeVisible();
});
