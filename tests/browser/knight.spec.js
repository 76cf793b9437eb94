import { expect, test } from "./lab.js";

test("four moves from 0,0 to 3,5, stepped and played", async ({ lab }) => {
  await lab.open("#knight?from=0,0&to=1,2");
  await lab.says("1 move ");
  await lab.cell(3, 5).click();
  await lab.says("4 moves");
  await lab.says("Path 1 of 24");
  await expect(lab.cells("move")).toHaveCount(4);
  await lab.shows(-1, 3, "move 2");
  await lab.button("Next move").click();
  await lab.shows(-2, 1, "knight");
  await lab.button("Play").click();
  await lab.shows(3, 5, "knight");
  await expect(lab.button("Play")).toBeVisible();
});

test("both ends can be dragged, clicked and typed", async ({ lab }) => {
  await lab.open("#knight");
  await lab.more();
  await lab.tick("Infinite");
  await lab.drag([3, 5], [2, 2]);
  await lab.says("4 moves From (1, 1) to (2, 2)");
  await lab.drag([1, 1], [4, 3]);
  await lab.says("1 move From (4, 3)");
  await lab.choose("Start");
  await lab.cell(2, 2).click();
  await lab.says("0 moves");
  await lab.type("Target", "H1");
  await lab.says("to (8, 8)");
});

test("with no route, it shows what the knight can reach", async ({ lab }) => {
  await lab.open("#knight?rows=3&cols=3&from=1,1&to=2,2");
  await lab.says("No route");
  await expect(lab.cells("distance")).toHaveCount(8);
  await expect(lab.alert).toBeEmpty();
});

test("a walled-in target has no route on the infinite board", async ({ lab, page }) => {
  await lab.open("#knight?from=0,0&to=3,5&blocked=1,4;1,6;2,3;2,7;4,3;4,7;5,4");
  await lab.shows(5, 6, "move \\d+");
  await lab.choose("Block");
  await lab.cell(5, 6).click();
  await lab.says("No route");
  await lab.cell(0, 0).click();
  await expect(lab.alert).toContainText(/start.*cannot be blocked/);
  await expect(page).toHaveURL(/5,6/);
});

test("the route bends around a painted wall", async ({ lab }) => {
  await lab.open("#knight?rows=10&cols=10&from=2,2&to=2,9");
  await lab.says("5 moves");
  await lab.choose("Block");
  await lab.drag([1, 5], [7, 5]);
  await lab.drag([1, 6], [7, 6]);
  await lab.says("7 moves");
});

test("every shortest path can be counted, visited and marked", async ({ lab, page }) => {
  await lab.open("#knight?rows=8&cols=8&from=1,1&to=8,8");
  await lab.says("Path 1 of 108");
  await lab.button("Next path").click();
  await lab.says("Path 2 of 108");
  await lab.more();
  await lab.type("Path number", "108");
  await lab.shows(3, 2, "move 1");
  await expect(lab.button("Next path")).toBeDisabled();
  await lab.type("Path number", "109");
  await expect(lab.alert).toContainText("from 1 to 108");
  await expect(page).toHaveURL(/path=108/);

  await lab.open("#knight?rows=3&cols=3&from=1,1&to=1,3");
  await lab.more();
  await lab.tick("Draw all shortest paths");
  await expect(lab.cells("on a shortest path")).toHaveCount(3);
});

test("the distance map numbers every square, and pointing previews a path", async ({ lab }) => {
  await lab.open("#knight?rows=8&cols=8&from=1,1&to=2,3&map=1");
  await expect(lab.cells("distance")).toHaveCount(64);
  await lab.shows(2, 2, "distance 4");
  await lab.shows(8, 8, "distance 6");
  const picture = () => lab.board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await lab.cell(8, 8).hover();
  await expect.poll(async () => (await picture()) === before).toBe(false);
});

test("the search replays by square and by wave, forward and back", async ({ lab, page }) => {
  await lab.open("#knight?rows=8&cols=8&from=1,1&to=2,2&step=0");
  await lab.button("Next step").click();
  await lab.says("Its 2 unseen neighbours join the queue");
  await expect(page.getByRole("list", { name: "Queue" }).getByRole("listitem")).toHaveText([
    "2, 3",
    "3, 2",
  ]);
  await expect(page.locator(".code [aria-current]").first()).toContainText("take the first");
  await lab.button("Next wave").click();
  await expect(page).toHaveURL(/step=3$/);
  await expect(lab.cells("visited")).toHaveCount(3);
  await expect(lab.cells("in the queue")).toHaveCount(9);
  await lab.button("Previous wave").click();
  await expect(lab.cells("visited")).toHaveCount(1);
  await lab.more();
  await lab.tick("Play wave by wave");
  await lab.button("Play").click();
  await lab.says("Found in 4 moves");
  await lab.button("Previous step").click();
  await lab.says("Take (");
});

test("a far target has its distance, and only the path is refused", async ({ lab }) => {
  await lab.open("#knight?from=0,0&to=1e18,0");
  await lab.says("500,000,000,000,000,000 moves");
  await expect(lab.panel).toContainText("listed only up to 100,000 moves");
  await expect(lab.alert).toBeEmpty();
  await lab.more();
  await lab.type("Target", "3,5");
  await lab.shows(3, 5, "target");
  await lab.shows(0, 0, "start");
});

test("a route that leaves the view is brought into it", async ({ lab }) => {
  const wall = Array.from({ length: 25 }, (_, row) => `${row - 12},2;${row - 12},3`).join(";");
  await lab.open(`#knight?from=0,0&to=0,5&blocked=${wall}`);
  await lab.says("Path 1 of");
  const moves = Number.parseInt(await lab.status.textContent(), 10);
  expect(moves).toBeGreaterThan(12);
  await expect(lab.cells("move")).toHaveCount(moves);
  for (let press = 0; press < 2; press++) await lab.button("Zoom in").click();
  await expect(lab.cells("move")).not.toHaveCount(moves);
  await lab.button("Show the whole route").click();
  await expect(lab.cells("move")).toHaveCount(moves);
  await expect(lab.button("Show the whole route")).toBeHidden();
});
