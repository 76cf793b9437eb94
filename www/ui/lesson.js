/**
 * What a replay shows beside the board: the code's window, and the tree.
 * @import { Room, TreePicture } from "../../generated/page.js"
 */

import { all, byId, svg } from "./dom.js";

/** Scrolls the code, and not the page, to have the lit lines in the middle, or else the first on top. */
export function showLitLine() {
  const code = byId("code");
  const lit = all("[aria-current]", code);
  const [first, last] = [lit[0], lit[lit.length - 1]];
  if (!first) return;
  const middle = (first.offsetTop + last.offsetTop + last.offsetHeight) / 2;
  code.scrollTop = Math.min(first.offsetTop, middle - code.clientHeight / 2);
}

/** @returns {Room | null} */
export function treeRoom() {
  const tree = byId("tree");
  if (tree.closest("[hidden]") || tree.clientHeight === 0) return null;
  const text = Number.parseFloat(getComputedStyle(tree).fontSize);
  return { width: tree.clientWidth, height: tree.clientHeight, text };
}

/** @param {TreePicture} tree */
export function drawTree({ name, room, nodes }) {
  const edges = svg("g", {});
  const dots = svg("g", {});
  const way = svg("g", {});
  for (const { point, parent, radius, look, isCurrent, label } of nodes) {
    const [x, y] = point;
    const classes = isCurrent ? `${look} current` : look;
    const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    const shape = svg("rect", { ...box, rx: look === "reject" ? radius / 6 : radius });
    edges.append(svg("path", { d: `M${parent}L${point}`, class: classes }));
    (isCurrent ? way : dots).append(
      svg("g", { class: classes }, shape, label && svg("text", { x, y, dy: "0.35em" }, label)),
    );
  }
  const attributes = { viewBox: `0 0 ${room.join(" ")}`, role: "img", "aria-label": name };
  return svg("svg", attributes, edges, dots, way);
}
