import { expect, test } from "./lab.js";

/** Has the page keep its workers in `window.workers`, and believe in two cores. */
const watchWorkers = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
  });

test("a long count waits for a click, pauses, resumes and cancels", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=22");
  await expect(lab.panel).toContainText(
    /Counting the solutions for 22 queens takes about \d+ (minute|hour|day)/,
  );
  await lab.button("Count").click();
  await expect(lab.panel).toContainText(/22 queens: \d+%, about .* left/);
  await lab.button("Next solution").click();
  await lab.says("Solution 2 Columns");
  await lab.more();
  await lab.tick("Distinct only");
  await lab.says("Distinct solution 1");
  await lab.goTo("Knight's path");
  await lab.says("4 moves");
  await page.goBack();
  await lab.button("Pause").click();
  await expect(lab.panel).toContainText("paused");
  await lab.button("Resume").click();
  await lab.button("Cancel").click();
  await expect(lab.button("Count")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a search in order runs on every core, and shows the rows that it has settled", async ({
  lab,
  page,
}) => {
  await watchWorkers(page);
  await lab.open("#place?piece=queen&n=44");
  await lab.button("Search in order").click();
  await expect(lab.panel).toContainText("The wanted solution begins 1 3 5 2 4 9");
  await lab.says("Finding solution 1");
  await expect.poll(() => page.workers().length).toBe(3);
  await lab.button("Cancel").click();
  await lab.says("Some solution, unnumbered");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("the last solution needs no count", async ({ lab }) => {
  await lab.open("#place?piece=queen&n=22");
  await lab.more();
  await lab.button("Last solution").click();
  await lab.says("Last solution");
  await lab.says("Columns: 22 20 18");
  await lab.button("Previous solution").click();
  await lab.says("Solution 2 from the end");
});

test.describe("when a worker dies without a word", () => {
  test.use({ expectedError: /A solver worker stopped: it has been silent/ });

  test("its share is redone", async ({ lab, page }) => {
    await watchWorkers(page);
    await page.addInitScript(() => {
      // The first worker to be given a second share is lost as it begins it.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.subtask && message.id === 2 && !window.hasDied) {
          window.hasDied = true;
          this.terminate();
        }
        postMessage.call(this, message);
      };
    });
    await lab.open("#place?piece=queen&n=17");
    const finished = lab.status.filter({ hasText: "of 95,815,104" });
    await expect(finished.or(lab.button("Count"))).toBeVisible({ timeout: 60_000 });
    if (await lab.button("Count").isVisible()) await lab.button("Count").click();
    await expect(finished).toBeVisible({ timeout: 60_000 });
    expect(await page.evaluate(() => [window.hasDied, window.workers.length])).toEqual([true, 4]);
  });
});
