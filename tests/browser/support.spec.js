/** Where the page cannot run, it says why and what to do. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, expect, test } from "./lab.js";

test.describe("where scripts are refused", () => {
  test.use({ expectedError: /CORS|Failed to load resource|Content Security Policy/ });

  test("from a file", async ({ lab, page }) => {
    await page.goto(`${pathToFileURL(join(DIST, "index.html"))}#place?lang=ro`);
    await expect(lab.alert).toContainText("npx chessboard-lab");
    await expect(lab.alert.locator("p")).toHaveAttribute("lang", "ro");
    await expect(lab.status).toBeEmpty();
  });

  for (const [sandbox, advice] of [
    ["allow-scripts", "allow-same-origin"],
    ["", "tab of its own"],
  ]) {
    test(`in a frame with sandbox="${sandbox}"`, async ({ page, site }) => {
      const body = `<iframe sandbox="${sandbox}" src="${site}" width="600" height="500"></iframe>`;
      await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto(`${site}host`);
      const message = page.frameLocator("iframe").locator("p:visible", { hasText: advice });
      await expect(message).toBeInViewport();
    });
  }
});

test("without SIMD, the oldest browsers that work are named", async ({ lab, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(lab.url);
  await expect(lab.alert).toContainText(/SIMD.*Chrome.*Firefox.*Safari/);
  await expect(lab.status).toBeEmpty();
});

test("there are PNG icons for home screens, and the file chooser is in the document", async ({
  lab,
  page,
}) => {
  await lab.open("");
  const { icons } = await (await page.request.get(`${lab.url}manifest.webmanifest`)).json();
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const sizes = [];
  for (const src of [touchIcon, ...icons.map(({ src }) => src)].filter((src) => /png$/.test(src))) {
    sizes.push((await (await page.request.get(lab.url + src)).body()).readUInt32BE(16));
  }
  expect(sizes).toEqual([180, 192, 512]);

  await lab.share();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    lab.button("Open position…").click(),
  ]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
});
