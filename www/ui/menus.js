/** The menus in the top bar. Each is a fold that closes when the user turns to something else. */

import { all, targetOf } from "./dom.js";

/** @param {Element | null} [spared] */
export function closeMenus(spared) {
  for (const menu of all(".menu[open]")) if (menu !== spared) menu.removeAttribute("open");
}

export function listenToMenus() {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => closeMenus(targetOf(event, ".menu")));
  }
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    all(".menu[open] > summary")[0]?.focus();
    closeMenus();
  });
}
