/** What both replays show beside the board: pseudo-code, counters and a row of values. */

import { html } from "./dom.js";
import { grouped } from "./format.js";

/** @param {{step: bigint | null}} position */
export const replayHint = ({ step }) =>
  step !== null && "Step or play with the buttons under the board.";

/**
 * @param {[text: string, ...events: string[]][]} lines each with the events that light it
 * @param {string} event
 */
export function pseudoCode(lines, event) {
  const items = lines.map(([text, ...events]) =>
    html("li", { "aria-current": events.includes(event) && "step" }, text),
  );
  return html("ol", { class: "code", "aria-label": "Pseudo-code" }, ...items);
}

/** @param {Record<string, bigint>} counts */
export function counters(counts) {
  const entries = Object.entries(counts).map(([name, count]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, grouped(count))),
  );
  return html("dl", { class: "counters" }, ...entries);
}

/**
 * @param {string} name
 * @param {string[]} values
 * @param {number} [lit] the index of the value to light
 */
export function cells(name, values, lit) {
  const items = values.map((value, index) => html("li", { "aria-current": index === lit }, value));
  return html(
    "div",
    { class: "cells" },
    html("span", {}, name),
    html("ol", { "aria-label": name }, ...items),
  );
}

/**
 * The answer while the search is on its way to a step.
 * @param {bigint} wanted
 * @param {bigint} shown
 */
export const onTheWay = (wanted, shown) => [
  `On the way to step ${grouped(wanted)}`,
  `The board still shows step ${grouped(shown)}.`,
];
