/**
 * Holds the position. Every change is written as a link and read back by the solver, which checks
 * it; a refused change leaves the position as it was.
 * @import { Patch, Position } from "./position"
 */

import { readLink } from "../../module/wasm/solver.js";
import { clearAlert, messageOf, showAlert } from "../ui/alert.js";
import { currentLink, onTravel, record, STAND_IN } from "./history.js";
import { writeLink } from "./link.js";

/** @type {Position} */
export let position;
/** The link to `position`. */
export let link = "";
/** The last position whose answer was shown. @type {Position | undefined} */
let answered;
/** Where each view was left. @type {Map<string, string>} */
const lastLinks = new Map();
/** @type {() => void} */
let onChange = () => {};
/** Words a refused change in the labels on show. @type {(message: string) => string} */
let inLabels = String;

/**
 * @param {string} next
 * @param {"push" | "replace" | "none"} history
 * @param {(message: string) => string} [reword] a refusal
 */
export function openLink(next, history = "push", reword = String) {
  try {
    if (next === STAND_IN) {
      throw new Error("That position was too large for a link. Open its saved file from Share.");
    }
    position = readLink(next);
  } catch (error) {
    showAlert(reword(messageOf(error)));
    return false;
  }
  clearAlert();
  const previous = link;
  link = writeLink(position);
  lastLinks.set(position.view, link);
  if (history !== "none" && link !== previous) record(link, history === "push");
  onChange();
  return true;
}

/**
 * @param {Patch} patch
 * @param {boolean} [continues] whether it continues a drag or a playback, which undo as one
 */
export function change(patch, continues = false) {
  const next = /** @type {Patch} */ ({ ...position, ...patch });
  return openLink(writeLink(next), continues ? "replace" : "push", inLabels);
}

/** @param {string} view */
export const lastLinkTo = (view) => lastLinks.get(view);

/** Notes that the position has an answer, and so is one to fall back on. */
export function markAnswered() {
  answered = position;
}

/**
 * Takes back a position that turned out to name nothing, such as a solution past the last.
 * @param {string} message
 * @param {Patch} repair applied unless the last good position differs in just its keys
 */
export function retract(message, repair) {
  /** @param {Position} position */
  const repaired = (position) => writeLink(/** @type {Patch} */ ({ ...position, ...repair }));
  const isSameOtherwise =
    answered && writeLink(answered) !== link && repaired(answered) === repaired(position);
  openLink(answered && isSameOtherwise ? writeLink(answered) : repaired(position), "replace");
  showAlert(message);
}

/**
 * @param {() => void} listener
 * @param {typeof inLabels} relabel
 */
export function startStore(listener, relabel) {
  [onChange, inLabels] = [listener, relabel];
  onTravel(() => openLink(currentLink(), "none"));
  // A mangled link stays in the address bar, to be mended, over its view's worked example.
  try {
    position = readLink(currentLink().split("?")[0]);
  } catch {
    position = readLink("");
  }
  link = writeLink(position);
  if (!openLink(currentLink(), "none")) onChange();
}
