/** Sends what is done outside the board to the field, action or link that it is for. */

import { readLink } from "../../module/wasm/solver.js";
import { listenForFiles } from "../share/opening.js";
import { SHARE_ACTIONS } from "../share/share.js";
import { writeLink } from "../state/link.js";
import { change, lastLinkTo, openLink, position } from "../state/store.js";
import { attempt } from "../ui/alert.js";
import { all, byId, targetOf } from "../ui/dom.js";
import { listenForKeys } from "../ui/keys.js";
import { VIEWS } from "../views/index.js";
import { fieldsOf } from "./panel.js";
import { board, naming, redraw, shown, stopPlaying } from "./stage.js";
import { chooseTool } from "./tools.js";

const ZOOM_STEP = 1.6;

const keysDialog = () => /** @type {HTMLDialogElement} */ (byId("keys"));

/** @param {number} index */
function goToSubject(index) {
  const square = VIEWS[position.view].layout(position).subjects?.[index];
  if (square) board.goTo(square);
}

/** @type {import("../views/view").View<any>["actions"]} */
const ACTIONS = {
  ...SHARE_ACTIONS,
  zoomIn: () => board.zoom(ZOOM_STEP),
  zoomOut: () => board.zoom(1 / ZOOM_STEP),
  fit: () => board.fit(),
  goToStart: () => goToSubject(0),
  goToTarget: () => goToSubject(1),
  goToNearest() {
    const square = shown?.pieceNear?.(board.viewport.middleSquare());
    if (square) board.goTo(square);
  },
  showKeys: () => keysDialog().showModal(),
  hideKeys: () => keysDialog().close(),
};

export function startControls() {
  addEventListener("click", (event) => {
    const button = targetOf(event, "[data-action]");
    const name = button?.dataset.action ?? "";
    const action = ACTIONS[name] ?? VIEWS[position.view].actions[name];
    if (button) attempt(() => action(position, naming, button));

    const address = targetOf(event, "a[href^='#']")?.getAttribute("href");
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow(address);
  });

  addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.name === "tool") chooseTool(Number(input.value));
    else readField(input);
    redraw();
  });
  addEventListener("keydown", nudgeNumber);
  // What is folded away is not computed until it is opened.
  addEventListener("toggle", redraw, { capture: true });
  listenForKeys();
  listenForFiles();
}

/** @param {HTMLInputElement} input */
function readField(input) {
  const field = fieldsOf(VIEWS[position.view])[input.name];
  if (!field) return;
  attempt(() => {
    // Refused text stays in its field, marked, to be mended.
    if (input.type === "text") input.ariaInvalid = "true";
    if (change(field.read(input, position, naming))) input.ariaInvalid = null;
  });
}

/** The up and down arrows change a number by one. @param {KeyboardEvent} event */
function nudgeNumber({ key, target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const number = Reflect.get(position, input.name ?? "");
  if (typeof number !== "bigint" || (key !== "ArrowUp" && key !== "ArrowDown")) return;
  input.value = String(number + (key === "ArrowUp" ? 1n : -1n));
  readField(input);
}

/**
 * Follows a link of the page's own. A tab returns to where its view was left.
 * @param {string} address
 */
function follow(address) {
  stopPlaying();
  const { labels, present } = position;
  const next = readLink(lastLinkTo(address.slice(1)) ?? address);
  openLink(writeLink({ ...next, labels, present }));
  for (const box of [document.documentElement, ...all(".side")]) box.scrollTop = 0;
}
