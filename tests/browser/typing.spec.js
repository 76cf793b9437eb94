/** What is typed in a field, against what the page writes there. */

import { expect, test } from "./lab.js";

/** Opens 8 queens with the solver held back, and returns what lets it answer. */
async function openUnanswered(lab) {
  // With no interval timer, the page does not take a worker held this long for dead.
  await lab.page.addInitScript(() => {
    window.setInterval = () => 0;
  });
  const held = [];
  await lab.page.route("**/worker*.js", (route) => held.push(route));
  await lab.open("#place?piece=queen&n=8");
  await expect(lab.field("Go to solution")).toHaveValue("");
  await expect.poll(() => held.length).toBe(1);
  return async () => {
    await held[0].continue();
    await lab.says("Solution 1 of 92");
  };
}

for (const [before, after] of [
  ["", "50"],
  ["5", "0"],
  ["50", ""],
]) {
  test(`an answer that comes between "${before}" and "${after}" leaves 50 typed`, async ({
    lab,
    page,
  }) => {
    const answer = await openUnanswered(lab);
    await lab.field("Go to solution").click();
    await page.keyboard.type(before);
    await answer();
    await page.keyboard.type(`${after}\n`);
    await lab.says("Solution 50 of 92");
  });
}

test("a player button enters the typed number before it steps", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.says("of 92");
  await lab.field("Go to solution").fill("50");
  await lab.button("Next solution").click();
  await lab.says("Solution 51 of 92");
  await expect(lab.field("Go to solution")).toHaveValue("51");
});

test("a field follows the position again once its text is entered", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.type("n", "1e1");
  await expect(lab.field("n")).toHaveValue("10");
  await lab.type("n", "10");
  await page.goBack();
  await expect(lab.field("n")).toHaveValue("8");
});

test("refused text never hides the position", async ({ lab }) => {
  await lab.open("#reach?at=1,1");
  await lab.more();
  await lab.type("Square", "10, 1");
  await expect(lab.field("Square")).toHaveAttribute("aria-invalid", "true");
  await lab.type("Rows", "twelve");
  await expect(lab.alert).toContainText('"twelve"');
  await expect(lab.field("Rows")).toHaveValue("8");
  await expect(lab.field("Square")).toHaveValue("1, 1");
});

test("an arrow key goes on from what is typed", async ({ lab }) => {
  await lab.open("#place?n=8");
  await lab.field("n").fill("12");
  await lab.field("n").press("ArrowUp");
  await lab.says("of 73,712");
  await expect(lab.field("n")).toHaveValue("13");
});

test("typing a number stops play", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=8");
  await lab.button("Play").click();
  await lab.type("Go to solution", "50");
  await lab.says("Solution 50 of 92");
  await expect(lab.button("Play")).toBeVisible();
});
