/** Fits the page and its panel to the position. @import { Controls } from "../../generated/page/page.js" */

import { swatch } from "../board/thumbnail.js";
import { all, byId, fill, html, setAttributes } from "./dom.js";
import { showFields } from "./fields.js";
import { drawIcons } from "./icons.js";
import { showWords } from "./words.js";

/** @type {Record<string, string>} */
const PANELS = import.meta.glob("../panels/*.html", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A panel takes in another by a comment with its name. @type {(name: string) => string} */
const markupOf = (name) =>
  PANELS[`../panels/${name}.html`].replace(/<!-- ([\w-]+) -->/g, (_, other) => markupOf(other));

/** The markup is the page's own, and holds nothing that a user wrote. @param {string} name */
function parse(name) {
  const element = html("div");
  element.innerHTML = markupOf(name);
  drawIcons(element);
  return element;
}

export class Panel {
  /**
   * Each view's controls, by the id of their place. They are made once, so typed text outlasts a visit
   * elsewhere.
   * @type {Record<string, Record<string, HTMLElement>>}
   */
  #views = {};

  /** @param {Controls} controls */
  show(controls) {
    const { view } = controls;
    this.#views[view] ??= { view: parse(view), rare: parse(`${view}-more`) };
    for (const [id, element] of Object.entries(this.#views[view])) {
      if (element.isConnected) continue;
      showWords(element);
      byId(id).replaceChildren(element);
    }
    if (document.title !== controls.title) document.title = controls.title;
    for (const tab of all("nav a")) {
      const isCurrent = tab.getAttribute("href") === `#${controls.view}`;
      setAttributes(tab, { "aria-current": isCurrent && "page" });
    }
    setAttributes(document.documentElement, { class: controls.flags.join(" ") });
    for (const element of all("[data-when]")) {
      const hidden = !holds(element.dataset.when ?? "", controls.flags);
      // Safari lists a hidden option all the same.
      setAttributes(element, { hidden, disabled: hidden && element.matches("option") });
    }
    const { fullPage } = controls;
    if (fullPage) setAttributes(byId("full-page"), { href: new URL(fullPage, location.href).href });
    fill(byId("question"), controls.question);
    const fields = controls.fields;
    showTools(controls.tools, Number(fields.tool));
    showFields(fields);
    fill(byId("hint"), controls.hint);
  }
}

/**
 * @param {string} conditions such as `explore|watch queens`: each word must hold, in one of its forms
 * @param {string[]} flags
 */
const holds = (conditions, flags) =>
  conditions.split(" ").every((forms) => forms.split("|").some((form) => flags.includes(form)));

/**
 * The inputs are kept, and so is their focus.
 * @param {Controls["tools"]} tools
 * @param {number} chosen
 */
function showTools(tools, chosen) {
  const group = byId("tools");
  setAttributes(group, { hidden: tools.length < 2 });
  while (group.childElementCount > tools.length) group.lastElementChild?.remove();
  const next = (chosen + 1) % tools.length;
  for (const [value, { mark, text }] of tools.entries()) {
    if (!group.children[value]) {
      const input = html("input", { type: "radio", name: "tool", value });
      group.append(html("label", {}, input, html("i"), html("span")));
    }
    const [input, picture, name] = group.children[value].children;
    setAttributes(input, { "data-keys": value === next && "t" });
    fill(picture, swatch(mark));
    fill(name, text);
  }
}
