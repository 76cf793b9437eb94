/**
 * Fills the panel's `data-part` elements with the blocks that the page describes.
 * @import { Block, Report } from "../../generated/page.js"
 */

import { thumbnail } from "../board/thumbnail.js";
import { all, fill, html } from "./dom.js";
import { drawFigure } from "./figure.js";

/** Has an arrow drawn as text, and not as an emoji. */
const AS_TEXT = "\ufe0e";

/** @param {Report["parts"]} parts */
export function showParts(parts) {
  for (const element of all("[data-part]")) {
    fill(element, ...(parts[element.dataset.part ?? ""] ?? []).map(draw));
  }
}

/**
 * @param {Block} block
 * @returns {Node | string}
 */
function draw(block) {
  switch (block.kind) {
    case "text":
      return block.text;
    case "paragraph":
      return html("p", {}, block.text);
    case "smallPrint":
      return html("p", { class: "small" }, block.text);
    case "summary":
      return html("p", {}, html("strong", {}, block.heading), " ", block.text);
    case "button": {
      const picture = block.picture && thumbnail(block.picture);
      const attributes = { "data-act": block.action, "aria-pressed": block.isChosen?.toString() };
      return html("button", { type: "button", ...attributes }, picture, block.text);
    }
    case "link":
      return html("a", { href: block.address }, thumbnail(block.picture), block.text);
    case "ray": {
      const arrow = html("span", { role: "img", "aria-label": block.name }, block.arrow + AS_TEXT);
      return html("li", { class: block.isLong && "long" }, arrow, ` ${block.length}`);
    }
    case "variables": {
      const values = html("p", {}, ...block.values.map((value) => html("span", {}, value, " ")));
      return html("div", { class: "variables" }, values, html("p", { class: "test" }, block.test));
    }
    case "cells": {
      const items = block.cells.map(({ text, isLit }) =>
        html("li", { "aria-current": isLit }, text),
      );
      const cells = html("ol", { "aria-label": block.name }, ...items);
      return html("div", { class: "cells" }, html("span", {}, block.name), cells);
    }
    case "counters": {
      const entries = block.counters.map(([name, count]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, count)),
      );
      return html("dl", { class: "counters" }, ...entries);
    }
    case "figure":
      return drawFigure(block.figure);
    case "table": {
      const headings = block.headings.map((text) => html("th", { scope: "col" }, text));
      const rows = block.rows.map(([action, [head, ...cells]]) => {
        const button = html("button", { type: "button", "data-act": action }, head);
        const data = cells.map((text) => html("td", {}, text));
        return html("tr", {}, html("th", { scope: "row" }, button), ...data);
      });
      const head = html("thead", {}, html("tr", {}, ...headings));
      return html("table", {}, head, html("tbody", {}, ...rows));
    }
  }
}
