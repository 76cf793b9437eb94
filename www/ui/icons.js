/** The pictures on buttons. */

import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiClose,
  mdiFitToScreenOutline,
  mdiHomeOutline,
  mdiMinus,
  mdiPause,
  mdiPlay,
  mdiPlus,
  mdiShareVariantOutline,
  mdiTarget,
  mdiTranslate,
  mdiTuneVariant,
  mdiViewGridOutline,
} from "@mdi/js";
import { KNIGHT, QUEEN } from "../board/pieces.js";
import { all, svg } from "./dom.js";

/** @type {Record<string, string>} */
const OUTLINES = {
  close: mdiClose,
  display: mdiTuneVariant,
  fit: mdiFitToScreenOutline,
  gallery: mdiViewGridOutline,
  knight: KNIGHT.outline,
  language: mdiTranslate,
  minus: mdiMinus,
  next: mdiChevronRight,
  pause: mdiPause,
  play: mdiPlay,
  plus: mdiPlus,
  previous: mdiChevronLeft,
  queen: QUEEN.outline,
  share: mdiShareVariantOutline,
  start: mdiHomeOutline,
  target: mdiTarget,
};

const TWO_QUEENS = ["translate(-2 -1) scale(.66)", "translate(10 9) scale(.66)"];

/** @param {string} name */
export function icon(name) {
  const paths =
    name === "queens"
      ? TWO_QUEENS.map((transform) => svg("path", { d: QUEEN.outline, transform }))
      : [svg("path", { d: OUTLINES[name] })];
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, ...paths);
}

/** Gives each `data-icon` element its picture. @param {ParentNode} root */
export function drawIcons(root) {
  for (const button of all("[data-icon]", root)) button.prepend(icon(button.dataset.icon ?? ""));
}
