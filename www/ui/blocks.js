/**
 * Fills the panel's `data-part` elements with the blocks that the page describes.
 * @import { Block, Item, Report } from "../../generated/page.js"
 */

import { thumbnail } from "../board/thumbnail.js";
import { all, fill, html } from "./dom.js";
import { drawTree } from "./lesson.js";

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
    case "code":
      return html("ol", {}, ...items(block.lines, "step"));
    case "cells": {
      const cells = html("ol", { "aria-label": block.name }, ...items(block.cells, "true"));
      return html("div", { class: "cells" }, html("span", {}, block.name), cells);
    }
    case "counters": {
      const entries = block.counters.map(([name, count]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, count)),
      );
      return html("dl", { class: "counters" }, ...entries);
    }
    case "tree":
      return drawTree(block.tree);
  }
}

/**
 * @param {Item[]} list
 * @param {string} current the `aria-current` of a lit item
 */
const items = (list, current) =>
  list.map(({ text, isLit }) => html("li", { "aria-current": isLit && current }, text));
