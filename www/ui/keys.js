/** Keys that press buttons. A button lists its keys in `data-keys`. */

import { all, isInText, targetOf } from "./dom.js";

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (
      event.defaultPrevented ||
      isForTheBrowser(event) ||
      (isInText(event) && !stepsFromMenu(event)) ||
      targetOf(event, "dialog")
    )
      return;
    const isLetter = event.key.length === 1;
    // Sliders keep all their keys, and the panel its Home and End. Clickers send the page keys.
    const keepers = event.key.startsWith("Page") ? "[type=range]" : "[type=range], .panel, .lesson";
    if (!isLetter && event.key !== "Escape" && targetOf(event, keepers)) return;
    const key = isLetter ? event.key.toLowerCase() : event.key;
    const button = all("[data-keys]").find(
      (button) => button.dataset.keys?.split(" ").includes(key) && !button.closest("[hidden]"),
    );
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/** A clicker must go on stepping after the language of the code was chosen. @param {KeyboardEvent} event */
const stepsFromMenu = (event) =>
  targetOf(event, "select") !== null && [",", ".", "PageUp", "PageDown"].includes(event.key);

/** Some keyboards need Alt or AltGr to type a bracket, which is no shortcut. @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^\w/.test(event.key));
}
