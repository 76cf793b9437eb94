/** Fits the page and its panel to the position. @import { Controls } from "../../generated/page/page.js" */

import { swatch } from "../board/thumbnail.js";
import attempt from "../panels/attempt.html?raw";
import findings from "../panels/findings.html?raw";
import knight from "../panels/knight.html?raw";
import knightStrategies from "../panels/knight-strategies.html?raw";
import languages from "../panels/languages.html?raw";
import obstacles from "../panels/obstacles.html?raw";
import place from "../panels/place.html?raw";
import placeStrategies from "../panels/place-strategies.html?raw";
import reach from "../panels/reach.html?raw";
import testing from "../panels/testing.html?raw";
import { all, byId, fill, html, setAttributes } from "./dom.js";
import { showFields } from "./fields.js";
import { showWords } from "./words.js";

/** Takes the page's own markup, which holds nothing that a user wrote. @param {string} markup */
function parse(markup) {
  const element = html("div");
  element.innerHTML = markup
    .replace("<!-- obstacles -->", obstacles)
    .replace("<!-- attempt -->", attempt)
    .replace("<!-- findings -->", findings)
    .replace("<!-- testing -->", testing)
    .replaceAll("<!-- languages -->", languages);
  return element;
}

export class Panel {
  /**
   * Each view's controls, by the id of their place. They are made once, so typed text and open folds
   * outlast a visit elsewhere.
   * @type {Record<string, Record<string, HTMLElement>>}
   */
  #views = {
    reach: { view: parse(reach), strategies: parse("") },
    knight: { view: parse(knight), strategies: parse(knightStrategies) },
    place: { view: parse(place), strategies: parse(placeStrategies) },
  };

  /** @param {Controls} controls */
  show(controls) {
    for (const [id, element] of Object.entries(this.#views[controls.view])) {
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
      setAttributes(element, { hidden: !holds(element.dataset.when ?? "", controls.flags) });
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
