/** What is in view, and how large, on each kind of screen and on paper. */

import { expect, PHONE, test } from "./lab.js";

const EXPLORED = ["#reach?at=4,4", "#knight?to=3,5", "#place?n=8"];
const WATCHED = ["#reach?step=4", "#knight?rows=8&cols=8&step=9", "#place?n=8&step=200"];
const inEachLanguage = (hashes) =>
  hashes.flatMap((hash) => ["en", "ro", "zh"].map((language) => `${hash}&lang=${language}`));

const litLine = (page) => page.locator(".code [aria-current]").last();
const isInView = (locator, hash) => expect.soft(locator, hash).toBeInViewport({ ratio: 0.98 });

for (const viewport of [{ width: 320, height: 568 }, PHONE, { width: 720, height: 340 }]) {
  test(`at ${viewport.width} x ${viewport.height} board, answer, player and lit line share the screen`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const hash of inEachLanguage([...EXPLORED, ...WATCHED])) {
      await lab.visit(hash);
      const squares = page.getByRole("grid");
      const { width, height } = await squares.boundingBox();
      expect.soft(Math.min(width, height), hash).toBeGreaterThanOrEqual(220);
      await isInView(squares, hash);
      await isInView(lab.status.locator("p").first(), hash);
      if (!hash.startsWith("#reach?at")) await isInView(page.locator(".transport"), hash);
      if (hash.includes("step")) await isInView(litLine(page), hash);
    }
  });
}

test("a presentation holds the lesson alone, in large text", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const hash of inEachLanguage([...WATCHED, "#place?n=4&step=17"])) {
    await lab.visit(`${hash}&present=1`);
    const parts = [lab.board, lab.status, page.locator("#code ol"), page.locator("#player")];
    if (hash.startsWith("#place")) parts.push(page.locator("#tree svg"));
    for (const part of parts) await isInView(part, hash);
    const texts = await page.evaluate(() =>
      [...document.querySelectorAll("main *")]
        .filter((element) => element.checkVisibility())
        .filter((element) => [...element.childNodes].some((node) => node.data?.trim()))
        .map((element) => ({
          text: element.textContent,
          size: Number.parseFloat(getComputedStyle(element).fontSize),
          least: element.closest("#code") ? 18 : 22,
        })),
    );
    expect(texts.length).toBeGreaterThan(10);
    expect.soft(texts.filter(({ size, least }) => size < least)).toEqual([]);
    await expect(page.locator(":is(nav, #legend, #more, .toolbar):visible")).toHaveCount(0);
  }
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("in Watch the lesson has as much room as the board, and in Explore the board is the page", async ({
  lab,
  page,
}) => {
  const widthOf = async (selector) => (await page.locator(selector).boundingBox()).width;
  await lab.visit("#place?n=6");
  expect(await widthOf("#board")).toBeGreaterThan(1.8 * (await widthOf(".side")));
  await lab.choose("Watch");
  expect(await widthOf("#tree")).toBeGreaterThan(0.9 * (await widthOf("#board")));
  await expect(page.getByRole("radio", { name: /Pin|Forbid/ })).toHaveCount(0);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(
    "How does backtracking place 6 queens?",
  );
});

const SIZES = [{ width: 1280, height: 800 }, { width: 1024, height: 768 }, PHONE];

for (const viewport of SIZES) {
  test(`at ${viewport.width} px the board and its size keep their places between modes`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const boxOf = async (locator) => {
      await page.evaluate(() => scrollTo(0, 0));
      return locator.boundingBox();
    };
    for (const hash of EXPLORED) {
      await lab.visit(hash);
      const size = lab.field(hash.startsWith("#place") ? "n" : "Rows");
      const [board, field] = [await boxOf(lab.board), await boxOf(size)];
      for (const mode of ["Practise", "Check", "Watch"]) {
        await lab.choose(mode);
        if (mode !== "Watch") expect.soft(await boxOf(lab.board), `${hash} ${mode}`).toEqual(board);
        expect.soft(await boxOf(size), `${hash} ${mode}`).toMatchObject({ x: field.x, y: field.y });
      }
    }
  });
}

test("no label is clipped in any language, on any screen", async ({ lab, page }) => {
  const others = ["#place?hand=1&puzzle=1", "#place?step=9&versus=fewest", "#place?check=1"];
  for (const hash of inEachLanguage([...EXPLORED, ...WATCHED, ...others])) {
    await lab.visit(hash);
    await lab.more();
    for (const viewport of SIZES) {
      await page.setViewportSize(viewport);
      expect.soft(await page.evaluate(clippedLabels), `${hash} ${viewport.width}`).toEqual([]);
    }
  }
});

/** The texts that their element, or for a menu its closed box, has no room for. */
function clippedLabels() {
  const isClipped = (element) => {
    if (element.localName !== "select") {
      const { overflowX } = getComputedStyle(element);
      const hides = ["hidden", "clip"].includes(overflowX) || element.localName === "button";
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
      return hides && Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > 2;
    }
    const whole = element.cloneNode();
    whole.append(element.selectedOptions[0].cloneNode(true));
    Object.assign(whole.style, { position: "fixed", width: "auto", minWidth: 0, maxWidth: "none" });
    element.after(whole);
    const lack = whole.offsetWidth - element.offsetWidth;
    whole.remove();
    return lack > 1;
  };
  return [...document.querySelectorAll("header *, main *")]
    .filter((element) => element.checkVisibility({ opacityProperty: true }))
    .filter((element) => element.textContent.trim() && !element.closest(".board, svg"))
    .filter(isClipped)
    .map((element) => (element.selectedOptions?.[0] ?? element).textContent);
}

const brightnessOfBoard = (lab) =>
  lab.board.locator("canvas").evaluate((canvas) => {
    const middle = [canvas.width / 2 + 9, canvas.height / 2 + 9];
    return canvas.getContext("2d").getImageData(...middle, 1, 1).data[0];
  });

test("a chosen theme overrules the system's, repaints the board and is remembered", async ({
  lab,
  page,
}) => {
  await lab.visit("#place?n=8&hand=1");
  await expect.poll(() => brightnessOfBoard(lab)).toBeGreaterThan(150);
  await lab.unfold("Display");
  await lab.select("Theme", "Dark");
  await expect.poll(() => brightnessOfBoard(lab)).toBeLessThan(120);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("on paper there are the question, the answer, the board and the lesson, in light", async ({
  lab,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await lab.visit("#place?n=6&step=60");
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.emulateMedia({ media: "print" });
  for (const part of ["#question", "#answer", "#printed > svg", "#code", "#tree svg"]) {
    await expect(page.locator(part)).toBeVisible();
  }
  await expect(page.locator(":is(button, input, select, nav):visible")).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});
