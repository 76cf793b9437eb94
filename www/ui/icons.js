/** The pictures on buttons. */

import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiClose,
  mdiContentCopy,
  mdiDownloadOutline,
  mdiFitToScreenOutline,
  mdiHomeOutline,
  mdiKeyboardOutline,
  mdiMinus,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
  mdiPlus,
  mdiShareVariantOutline,
  mdiTarget,
  mdiTranslate,
  mdiTuneVariant,
} from "@mdi/js";
import { all, svg } from "./dom.js";

/** @type {Record<string, string>} */
const OUTLINES = {
  close: mdiClose,
  copy: mdiContentCopy,
  display: mdiTuneVariant,
  first: mdiPageFirst,
  fit: mdiFitToScreenOutline,
  keyboard: mdiKeyboardOutline,
  language: mdiTranslate,
  last: mdiPageLast,
  minus: mdiMinus,
  next: mdiChevronRight,
  pause: mdiPause,
  play: mdiPlay,
  plus: mdiPlus,
  previous: mdiChevronLeft,
  save: mdiDownloadOutline,
  share: mdiShareVariantOutline,
  start: mdiHomeOutline,
  target: mdiTarget,
};

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: OUTLINES[name] }));

/** Gives each `data-icon` element its picture. */
export function drawIcons() {
  for (const button of all("[data-icon]")) button.prepend(icon(button.dataset.icon ?? ""));
}
