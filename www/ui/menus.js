/** The menus in the top bar. Each is a fold that closes after a button, or when the user turns to something else. */

import { all, targetOf } from "./dom.js";

/** @param {Element | null} [spared] */
export function closeMenus(spared) {
  for (const menu of all(".menu[open]").filter((menu) => menu !== spared)) {
    if (spared === undefined && menu.contains(document.activeElement))
      all("summary", menu)[0].focus();
    for (const fold of [menu, ...all("details", menu)]) fold.removeAttribute("open");
  }
}

export function listenToMenus() {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => closeMenus(targetOf(event, ".menu")));
  }
  addEventListener("click", (event) => targetOf(event, ".menu button") && closeMenus(), {
    capture: true,
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
}
