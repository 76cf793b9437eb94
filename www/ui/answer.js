/**
 * The answer, and the small print and legend under it.
 * @import { Labelled, Report, Sentence } from "../../generated/page/page.js"
 */

import { swatch } from "../board/thumbnail.js";
import { byId, fill, html, setAttributes } from "./dom.js";
import { word } from "./words.js";

/**
 * @param {Sentence} sentence
 * @param {string} [size]
 */
function paragraph(sentence, size) {
  const spans = sentence.map((span) => {
    if (span === "break") return html("wbr");
    return "whole" in span ? html("span", { class: "square" }, span.whole) : span.words;
  });
  // The space keeps two paragraphs apart where they are set on one line, or read as one text.
  return html("p", { class: size }, ...spans, " ");
}

/**
 * @param {Report} report
 * @param {boolean} isPlaying a screen reader then hears nothing until play stops
 */
export function showAnswer({ headline, headlineLength, details }, isPlaying) {
  const status = byId("answer");
  const hasStopped = status.ariaLive === "off" && !isPlaying;
  setAttributes(status, { "aria-live": isPlaying && "off" });
  // Written afresh, so that the step at which play stopped is read out.
  if (hasStopped) status.replaceChildren();
  fill(status, paragraph(headline, headlineLength), ...details.map((detail) => paragraph(detail)));
}

/** A long answer is shown from its headline on. */
export function revealAnswer() {
  // A run opens from a button far down, and its board matters as much as its words.
  if (document.documentElement.matches(".own")) document.documentElement.scrollTop = 0;
  const status = byId("answer");
  for (const element of [status, status.firstElementChild])
    element?.scrollIntoView({ block: "nearest" });
}

/** @param {Report} report */
export function showNotes({ notes, countInFull }) {
  const container = byId("notes");
  const open = container.querySelector("details")?.open && "";
  const summary = html("summary", {}, word("count-in-full"));
  const digits = countInFull && html("details", { open }, summary, paragraph(countInFull));
  fill(container, digits, ...notes.map((note) => paragraph(note)));
}

/** @param {Labelled[]} legend */
export function showLegend(legend) {
  fill(byId("legend"), ...legend.map(({ mark, text }) => html("li", {}, swatch(mark), text)));
}

/** It takes the hint's place. @param {Report["forecast"]} forecast */
export function showForecast(forecast) {
  byId("hint").hidden = forecast !== null;
  fill(byId("forecast"), forecast);
}
