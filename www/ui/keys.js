/** Keys that press buttons. A button lists its keys in `data-keys`. */

import { all, isInText, targetOf } from "./dom.js";

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || isInText(event) || targetOf(event, "dialog")) return;
    const isLetter = event.key.length === 1;
    // Home, End and the page keys keep their usual work on sliders and in the panel.
    if (!isLetter && (event.altKey || !targetOf(event, ".board, .player button"))) return;
    const key = isLetter ? event.key.toLowerCase() : event.key;
    const button = all("[data-keys]").find(
      (button) => button.dataset.keys?.split(" ").includes(key) && !button.closest("[hidden]"),
    );
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}
