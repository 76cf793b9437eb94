/**
 * Draws the search tree.
 * @import { BacktrackingFrame, TreeNode } from "../../solver/tasks"
 * @import { Naming } from "../view"
 */

import { html, svg } from "../../ui/dom.js";

const WIDTH = 340;
const LEVEL = 27;
const LARGEST_RADIUS = 9;
/** A smaller node has no room for its column. */
const LEAST_LABELLED_RADIUS = 6;

/** @typedef {{node?: TreeNode, children: Branch[], x: number}} Branch */

/**
 * @param {BacktrackingFrame} frame
 * @param {Naming} naming
 */
export function searchTree({ tree: { whole, nodes }, event, square }, { notation }) {
  const root = linked(nodes);
  const slots = whole ? spreadLeaves(root, 0) : centreLevels(root);
  const topRow = nodes[0]?.row ?? 1;
  const depth = nodes.reduce((most, { row }) => Math.max(most, row - topRow + 1), whole ? 0 : 5);
  const pitch = Math.min(WIDTH / slots, 4.5 * LARGEST_RADIUS);
  const level = Math.min(LEVEL, (6 * LEVEL) / depth);
  const radius = Math.min(LARGEST_RADIUS, pitch * 0.46, level * 0.4);
  /** @param {Branch} branch */
  const pointOf = ({ node, x }) => [
    WIDTH / 2 + (x - (slots - 1) / 2) * pitch,
    4 + (node ? node.row - topRow + 1 : 0) * level,
  ];

  const [edges, dots] = [svg("g", {}), svg("g", {})];
  /** @param {Branch} parent */
  function drawChildren(parent) {
    for (const child of parent.children) {
      const { row, col, outcome, visited, current } = /** @type {TreeNode} */ (child.node);
      const [cx, cy] = pointOf(child);
      // A square under test does not give its outcome away.
      const isUnderTest = current && event === "try" && row === Number(square?.[0]);
      const state = isUnderTest ? "place" : visited ? outcome : "ahead";
      const look = current ? `${state} current` : state;
      edges.append(svg("path", { d: `M${pointOf(parent)}L${cx},${cy}`, class: look }));
      const corner = state === "reject" ? 1 : radius;
      const shape = svg("rect", {
        x: cx - radius,
        y: cy - radius,
        width: 2 * radius,
        height: 2 * radius,
        rx: corner,
      });
      const label =
        radius >= LEAST_LABELLED_RADIUS &&
        svg("text", { x: cx, y: cy + 3.3 }, notation.colName(BigInt(col)));
      dots.append(svg("g", { class: look }, shape, label));
      drawChildren(child);
    }
  }
  drawChildren(root);

  const name = whole ? "The whole search tree" : "The search tree around this step";
  const viewBox = `0 0 ${WIDTH} ${depth * level + LARGEST_RADIUS + 6}`;
  const key = "Each level is a row: round for placed, square for rejected, green for a solution.";
  const picture = svg("svg", { viewBox, role: "img", "aria-label": name }, edges, dots);
  return html("figure", { class: "tree" }, picture, html("figcaption", {}, `${name}. ${key}`));
}

/** A node's parent is the last node before it in the row above. @param {TreeNode[]} nodes */
function linked(nodes) {
  /** @type {Branch} */
  const root = { children: [], x: 0 };
  /** @type {Branch[]} */
  const lastInRow = [];
  for (const node of nodes) {
    lastInRow[node.row] = { node, children: [], x: 0 };
    (lastInRow[node.row - 1] ?? root).children.push(lastInRow[node.row]);
  }
  return root;
}

/**
 * Gives each leaf a slot of its own and centres each parent. Returns the first slot left free.
 * @param {Branch} branch
 * @param {number} first
 * @returns {number}
 */
function spreadLeaves(branch, first) {
  const { children } = branch;
  const free = children.reduce((next, child) => spreadLeaves(child, next), first);
  branch.x = children.length > 0 ? (children[0].x + children[children.length - 1].x) / 2 : first;
  return Math.max(free, first + 1);
}

/** Where only one node of each level has children, every level gets the full width. @param {Branch} root */
function centreLevels(root) {
  const slots = Math.max(1, root.children.length);
  root.x = (slots - 1) / 2;
  /** @param {Branch} branch */
  const place = (branch) => {
    for (const [index, child] of branch.children.entries()) {
      child.x = index;
      place(child);
    }
  };
  place(root);
  return slots;
}
