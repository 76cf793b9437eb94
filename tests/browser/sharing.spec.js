import { expect, test } from "./lab.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the link, the embed code and the board are copied", async ({ lab, page }) => {
  await lab.open("#place?piece=queen&n=4&solution=1&forbidden=1,1");
  await lab.says("Solution 1 of 2");
  await lab.share();
  await lab.button("Copy link").click();
  await expect.poll(() => lab.clipboard()).toBe(page.url());
  await expect(lab.button("Copy link")).toBeHidden();
  await lab.share();
  await lab.button("Copy embed code").click();
  await expect.poll(() => lab.clipboard()).toMatch(/^<iframe src=".*&amp;embed=1"/);
  await lab.share();
  await lab.button("Copy as text").click();
  await expect.poll(() => lab.clipboard()).toBe("* Q . .\n. . . Q\nQ . . .\n. . Q .\n");

  await lab.type("n", "8");
  await lab.cell(1, 1).focus();
  await page.keyboard.press("ControlOrMeta+v");
  await page.getByRole("link", { name: "Open this board as pins" }).click();
  await expect(page).toHaveURL(/n=4.*pinned=1,2;2,4;3,1;4,3&forbidden=1,1/);
});

test("the board is saved as SVG and as PNG", async ({ lab, page }) => {
  await lab.open("#knight?rows=8&cols=8&from=1,1&to=8,8&map=1");
  await lab.shows(2, 2, "distance 4");
  await lab.share();
  const svg = await lab.download("Save as SVG");
  await lab.share();
  const png = await lab.download("Save as PNG");
  expect(svg.bytes.toString()).toContain("<title>6 moves</title>");

  // Drawn at one small size, the two files are the same picture, and not a blank one.
  await page.goto("about:blank");
  const [fromSvg, fromPng] = await page.evaluate(
    (sources) =>
      Promise.all(
        sources.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(300, 300).getContext("2d");
          context.drawImage(image, 0, 0, 300, 300);
          return [...context.getImageData(0, 0, 300, 300).data];
        }),
      ),
    [
      `data:image/svg+xml;base64,${svg.bytes.toString("base64")}`,
      `data:image/png;base64,${png.bytes.toString("base64")}`,
    ],
  );
  const differences = fromSvg.reduce(
    (sum, value, index) => sum + Math.abs(value - fromPng[index]),
    0,
  );
  expect(differences / fromSvg.length).toBeLessThan(4);
  expect(new Set(fromPng).size).toBeGreaterThan(100);
});

test("a shared link has a card with a picture", async ({ lab, page, request }) => {
  await lab.open("");
  const card = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await card("title")).toContain("N queens");
  const picture = await (await request.get(new URL(await card("image"), lab.url).href)).body();
  const sides = [picture.readUInt32BE(16), picture.readUInt32BE(20)].map(String);
  expect(sides).toEqual([await card("image:width"), await card("image:height")]);
});

test("every example link opens", async ({ lab, page }) => {
  for (const view of ["#reach", "#knight", "#place"]) {
    await lab.visit(view);
    await lab.more();
    for (const example of await page.locator(".examples a").all()) {
      await lab.choose("Explore");
      await lab.more();
      const before = await lab.status.textContent();
      await example.click();
      await expect(lab.status).not.toHaveText(before);
      await expect(lab.alert).toBeEmpty();
    }
  }
});

test("a position too large for a link is saved and opened as a file", async ({ lab, page }) => {
  await lab.open("#reach?rows=200&cols=200&at=1,1");
  await lab.more();
  const squares = Array.from({ length: 10_000 }, (_, index) => [
    101 + Math.floor(index / 100),
    101 + (index % 100),
  ]);
  await page.locator("#squares").fill(squares.join(" "));
  await lab.button("Block these").click();
  await lab.says("497 - 3 = 494");
  await expect(lab.panel).toContainText("too large for a link");
  await page.reload();
  await lab.says("497 - 3 = 494");

  await lab.share();
  await lab.button("Copy link").click();
  await expect(lab.alert).toContainText("too large for a link");
  await lab.share();
  const { bytes } = await lab.download("Save position");
  await lab.goTo("Knight's path");
  await lab.share();
  await lab.upload("Open position…", bytes);
  await lab.says("497 - 3 = 494");
});

test("a position file of version 1 opens, and others are refused by name", async ({ lab }) => {
  await lab.open("");
  await lab.share();
  const file = (version) =>
    Buffer.from(
      `{"format":"chessboard-lab","version":${version},"link":"#knight?from=0,0&to=3,5&path=2"}`,
    );
  await lab.upload("Open position…", file(2));
  await expect(lab.alert).toContainText("version 2");
  await lab.share();
  await lab.upload("Open position…", file(1).subarray(0, 50));
  await expect(lab.alert).toContainText("damaged");
  await lab.share();
  await lab.upload("Open position…", file(1));
  await lab.says("Path 2 of 24");
});
