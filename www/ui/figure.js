/**
 * Draws the search tree and the chart, which the page has laid out.
 * @import { Figure, FigureSpace } from "../../generated/page/page.js"
 */

import { all, byId, svg, targetOf } from "./dom.js";

/**
 * @param {string} id
 * @returns {FigureSpace | null}
 */
export function roomOf(id) {
  const box = byId(id);
  if (box.closest("[hidden]") || box.clientHeight === 0) return null;
  const text = Number.parseFloat(getComputedStyle(box).fontSize);
  return { width: box.clientWidth, height: box.clientHeight, text };
}

/** @type {(point: [number, number], text: string, look?: string) => SVGElement} */
const label = ([x, y], text, look) => svg("text", { x, y, dy: "0.35em", class: look }, text);

/** @param {Figure} figure */
export function drawFigure({ name, room, strokes, labels, nodes }) {
  const lines = strokes.map(({ points, look }) =>
    svg("polyline", { points: `${points}`, class: look }),
  );
  // The figure is one stop for Tab, and the arrow keys go from node to node.
  const stop = Math.max(0, nodes.map(({ isCurrent }) => isCurrent).lastIndexOf(true));
  const buttons = nodes.map((node, index) => {
    const [[x, y], [width, height]] = [node.centre, node.size];
    const box = { x: x - width / 2, y: y - height / 2, width, height };
    const attributes = {
      role: "button",
      tabindex: index === stop ? 0 : -1,
      class: node.isCurrent ? `${node.look} current` : node.look,
      "data-act": node.action,
    };
    const shape = svg("rect", { ...box, rx: height / (node.isSquare ? 12 : 2) });
    const text = node.text && label(node.centre, node.text);
    return svg("g", attributes, svg("title", {}, node.name), shape, text);
  });
  const attributes = { viewBox: `0 0 ${room.join(" ")}`, role: "group", "aria-label": name };
  const texts = labels.map(({ point, text, look }) => label(point, text, look));
  return svg("svg", attributes, ...[lines, texts, buttons].map((group) => svg("g", {}, ...group)));
}

export function listenToFigures() {
  addEventListener("keydown", (event) => {
    const node = targetOf(event, ".figure [data-act]");
    if (!node?.parentElement) return;
    const nodes = all("[data-act]", node.parentElement);
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (by) nodes[nodes.indexOf(node) + by]?.focus();
    else if (["Enter", " "].includes(event.key)) {
      node.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    } else return;
    event.preventDefault();
  });
}
