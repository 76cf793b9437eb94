/**
 * Fits the page and its panel to the position.
 * @import { Position } from "../state/position"
 * @import { Field, Naming, Screen, View } from "../views/view"
 */

import { all, byId, fill, html, setAttributes } from "../ui/dom.js";
import { showFields, switchField } from "../ui/fields.js";

/** Each view's controls are made once, so typed text and open folds outlast a visit elsewhere. */
const panels = /** @type {Map<View<any>, HTMLElement>} */ (new Map());

/** @type {Record<string, Field<Position>>} */
const DISPLAY_FIELDS = {
  labels: {
    show: ({ labels }) => labels,
    read: ({ value }) => ({ labels: /** @type {Position["labels"]} */ (value) }),
  },
  present: switchField("present"),
};

/** @param {View<any>} view */
export const fieldsOf = (view) => ({ ...DISPLAY_FIELDS, ...view.fields });

/**
 * @param {Position} position
 * @param {View<any>} view
 * @param {Naming} naming
 */
export function showPanel(position, view, naming) {
  const panel = panels.get(view) ?? makePanel(view);
  if (!panel.isConnected) {
    byId("view").replaceChildren(panel);
    document.title = `${view.title} · Chessboard Lab`;
    for (const tab of all("nav a")) {
      setAttributes(tab, {
        "aria-current": tab.getAttribute("href") === `#${position.view}` && "page",
      });
    }
  }
  document.documentElement.classList.toggle("embed", position.embed);
  document.documentElement.classList.toggle("present", position.present);
  const flags = [position.view, ...view.flags(position)];
  for (const element of all("[data-when]")) {
    setAttributes(element, { hidden: !flags.includes(element.dataset.when ?? "") });
  }
  showFields(fieldsOf(view), position, naming);
}

/** @param {string} id */
export const isUnfolded = (id) => byId(id).matches("[open]:not([hidden])");

/** @param {Screen["parts"]} parts */
export function showParts(parts = {}) {
  for (const element of all("[data-part]"))
    fill(element, ...(parts[element.dataset.part ?? ""] ?? []));
}

/** @param {View<any>} view */
function makePanel(view) {
  const panel = html("div");
  // The view's own markup, which holds nothing that a user wrote.
  panel.innerHTML = view.panel;
  panels.set(view, panel);
  return panel;
}
