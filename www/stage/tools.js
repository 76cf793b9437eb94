/** The choice of what a click on the board does. */

import { swatch } from "../board/thumbnail.js";
import { position } from "../state/store.js";
import { all, byId, fill, html, setAttributes } from "../ui/dom.js";
import { VIEWS } from "../views/index.js";

/** The index of each view's tool. @type {Map<string, number>} */
const chosen = new Map();

const chosenIndex = () => chosen.get(position.view) ?? 0;

export const currentTool = () => VIEWS[position.view].tools[chosenIndex()];

/** @param {number} index */
export const chooseTool = (index) => chosen.set(position.view, index);

export function showTools() {
  const { tools } = VIEWS[position.view];
  const group = byId("tools");
  if (group.dataset.view !== position.view) {
    group.dataset.view = position.view;
    /** @type {(tool: {name: string}, value: number) => HTMLElement} */
    const choice = ({ name }, value) =>
      html("label", {}, html("input", { type: "radio", name: "tool", value }), html("i"), name);
    group.replaceChildren(...tools.map(choice));
  }
  for (const [index, label] of all("label", group).entries()) {
    const [input, picture] = label.children;
    /** @type {HTMLInputElement} */ (input).checked = index === chosenIndex();
    setAttributes(input, { "data-keys": index === (chosenIndex() + 1) % tools.length && "t" });
    fill(picture, swatch(tools[index].mark));
  }
  fill(byId("hint"), VIEWS[position.view].hint?.(position) || currentTool().hint);
}
