/** Light or dark. The choice stays in this browser and out of links, since it is about the screen. */

import { inputById } from "./dom.js";
import { settings } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const isPrintMedium = matchMedia("print");
let isPrinting = false;

/** Sends `change` after the colours have changed, and `print` once they are those for paper. */
export const theme = new EventTarget();

export const isDark = () => document.documentElement.dataset.theme === "dark";

function apply() {
  const { value } = inputById("theme");
  const isChosen = value === "system" ? systemIsDark.matches : value === "dark";
  document.documentElement.dataset.theme = isChosen && !isPrinting ? "dark" : "light";
  theme.dispatchEvent(new Event("change"));
}

/** @param {boolean} isOn */
function setPrinting(isOn) {
  isPrinting = isOn;
  apply();
  if (isOn) theme.dispatchEvent(new Event("print"));
}

export function listenForTheme() {
  const choice = inputById("theme");
  choice.value = settings.get("theme") ?? "system";
  choice.onchange = () => {
    apply();
    settings.set("theme", choice.value);
  };
  systemIsDark.onchange = apply;
  isPrintMedium.onchange = () => setPrinting(isPrintMedium.matches);
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  apply();
}
