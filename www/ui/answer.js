/**
 * The answer, and the small print under it.
 * @import { Screen } from "../views/view"
 */

import { byId, fill, html, setAttributes } from "./dom.js";
import { grouped, isTooLong } from "./format.js";

/** A headline is set smaller if it is long, or has a number that would not fit on a line. */
const sizeOf = (/** @type {string} */ headline) =>
  headline.length > 70 ? "longest" : /.{31}|\S{18}/.test(headline) && "long";

/** Lets a long number wrap between its groups of digits, but keeps a square whole. @param {string} text */
function breakable(text) {
  return `${text} `.split(/(\([-\d]{1,7}, [-\d]{1,7}\)|\d,(?=\d))/).flatMap((part, index) => {
    if (index % 2 === 0) return [part];
    return part.endsWith(",") ? [part, html("wbr")] : [html("span", { class: "square" }, part)];
  });
}

/**
 * @param {Screen} screen
 * @param {boolean} isPlaying a screen reader then hears nothing until play stops
 */
export function showAnswer({ answer, details = [] }, isPlaying) {
  const status = byId("answer");
  const hasStopped = status.ariaLive === "off" && !isPlaying;
  setAttributes(status, { "aria-live": isPlaying && "off" });
  // Written afresh, so that the step at which play stopped is read out.
  if (hasStopped) status.replaceChildren();
  const headline = html("p", { class: sizeOf(answer) }, ...breakable(answer));
  fill(status, headline, ...details.map((detail) => detail && html("p", {}, ...breakable(detail))));
}

/**
 * @param {string[]} notes
 * @param {bigint | undefined} count given in full if the answer had to cut it short
 */
export function showNotes(notes, count) {
  const digits = count !== undefined && isTooLong(count) && grouped(count);
  const container = byId("notes");
  const open = container.querySelector("details")?.open && "";
  fill(
    container,
    digits &&
      html(
        "details",
        { open },
        html("summary", {}, "The count in full"),
        html("p", {}, ...breakable(digits)),
      ),
    ...[...new Set(notes)].map((note) => html("p", {}, note)),
  );
}
