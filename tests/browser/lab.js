/** The built page as the tests use it. Any console error fails the test. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../bin/server.js";

export { expect };
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const PHONE = { width: 360, height: 560 };

export const dataFile = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

class Lab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.board = page.locator("#board");
    this.panel = page.locator(".side");
  }

  async open(hash) {
    await this.page.goto(this.url + hash);
    await expect(this.page.getByRole("gridcell").first()).toBeAttached();
  }

  /** Opens a link as a new visit, and waits for its answer. */
  async visit(hash) {
    await this.page.goto("about:blank");
    await this.open(hash);
    await expect(this.status.locator("p").first()).not.toHaveText(/^\s*$|…\s*$/);
  }

  cell(row, col) {
    return this.page.locator(
      `[role=gridcell]:is([aria-label="row ${row}, column ${col}"], [aria-label^="row ${row}, column ${col},"])`,
    );
  }

  /** The cells whose names mention `what`. */
  cells(what) {
    return this.page.locator(`[role=gridcell][aria-label*=", ${what}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  choose(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  tick(name) {
    return this.page.getByRole("checkbox", { name }).click();
  }

  unfold(name) {
    return this.page.locator("summary", { hasText: name }).click();
  }

  /** Opens "More options", unless it is open. */
  async more() {
    if (await this.page.locator("#more:not([open])").count())
      await this.page.locator("#more > summary").click();
  }

  /** Opens the Share menu with all its formats. */
  async share() {
    await this.unfold("Share");
    await this.unfold("Other formats");
  }

  select(name, option) {
    return this.page.getByRole("combobox", { name, exact: true }).selectOption(option);
  }

  goTo(problem) {
    return this.page.getByRole("navigation").getByRole("link", { name: problem }).click();
  }

  says(text) {
    return expect(this.status).toContainText(text);
  }

  shows(row, col, what) {
    return expect(this.cell(row, col)).toHaveAttribute("aria-label", new RegExp(`, ${what}(,|$)`));
  }

  async middleOf(row, col) {
    const { x, y, width, height } = await this.cell(row, col).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async drag(from, to) {
    const [start, end] = [await this.middleOf(...from), await this.middleOf(...to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Returns a function that puts fingers on the screen, moves them or lifts them. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    return (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
  }

  async download(buttonName) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(buttonName).click(),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async upload(buttonName, buffer, name = "file.txt") {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.button(buttonName).click(),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  /** Pastes a program's output, and has it checked. */
  async check(text) {
    await this.choose("Check");
    await this.page.locator("#boards").fill(text);
    await this.button("Check").click();
  }

  /** Drops `files`, an object from names to texts, on the board. */
  async drop(files) {
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, text] of entries) transfer.items.add(new File([text], name));
      return transfer;
    }, Object.entries(files));
    await this.board.dispatchEvent("drop", { dataTransfer });
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const { server, url } = await serve(DIST, 0);
      await use(url);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  /** A test that causes an error on purpose gives its pattern. */
  expectedError: [null, { option: true }],
  lab: async ({ page, site, expectedError }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new Lab(page, site));
    expect(errors.filter((error) => !expectedError?.test(error))).toEqual([]);
  },
});
