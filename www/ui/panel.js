/** Fits the page and its panel to the position. @import { Controls } from "../../generated/page.js" */

import { swatch } from "../board/thumbnail.js";
import attempt from "../panels/attempt.html?raw";
import knight from "../panels/knight.html?raw";
import obstacles from "../panels/obstacles.html?raw";
import place from "../panels/place.html?raw";
import reach from "../panels/reach.html?raw";
import { all, byId, fill, html, setAttributes } from "./dom.js";
import { showFields } from "./fields.js";
import { showWords } from "./words.js";

export class Panel {
  /** Each view's controls are made once, so typed text and open folds outlast a visit elsewhere. */
  #views = new Map(
    Object.entries({ reach, knight, place }).map(([name, markup]) => {
      const element = html("div");
      // The page's own markup, which holds nothing that a user wrote.
      element.innerHTML = markup
        .replace("<!-- obstacles -->", obstacles)
        .replace("<!-- attempt -->", attempt);
      return [name, element];
    }),
  );

  /** @param {Controls} controls */
  show(controls) {
    const element = this.#views.get(controls.view);
    if (element && !element.isConnected) {
      showWords(element);
      byId("view").replaceChildren(element);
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
    const fields = new Map(controls.fields);
    showTools(controls.tools, Number(fields.get("tool")));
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
