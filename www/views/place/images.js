/**
 * A queens solution turned and mirrored.
 * @import { PlacePosition } from "../../state/position"
 */

import { oneInEachRow } from "../../board/layers.js";
import { thumbnail } from "../../board/thumbnail.js";
import { ask, perform } from "../../solver/inquiry.js";
import { change, link } from "../../state/store.js";
import { html } from "../../ui/dom.js";
import { CLICK } from "../../ui/format.js";
import { problemOf } from "./problem.js";

const LARGEST = 64n;
/** In the order in which the solver gives them. */
const NAMES = [
  "As shown",
  "Turned 90°",
  "Turned 180°",
  "Turned 270°",
  "Mirrored",
  "90°, mirrored",
  "180°, mirrored",
  "270°, mirrored",
];

/**
 * @param {PlacePosition} position
 * @param {ArrayLike<number> | undefined} columns
 */
export function mirrorImages({ piece, n }, columns) {
  if (!(columns instanceof Uint32Array))
    return [html("p", {}, "There is no solution on the board.")];
  if (n > LARGEST) return [html("p", {}, `Mirror images are drawn up to n = ${LARGEST}.`)];
  const images = ask("solutionImages", [columns]).value ?? [];
  const different = new Set(images.map(String)).size;
  const buttons = images.map((image, index) =>
    html(
      "button",
      { type: "button", "data-action": "image", "data-columns": String(image) },
      thumbnail({ rows: n, cols: n, layers: [oneInEachRow(piece, image)] }),
      NAMES[index],
    ),
  );
  return [
    ...buttons,
    html("p", { class: "small" }, `${different} of the 8 differ. ${CLICK} one to go to it.`),
  ];
}

/**
 * An image need not keep to the pins or be a distinct solution, so it is shown among all of them.
 * @param {PlacePosition} position
 * @param {string} columns with commas between
 */
export async function goToImage(position, columns) {
  const unrestricted = { ...position, pinned: [], forbidden: [], distinct: false, any: null };
  const from = link;
  const args = /** @type {[string, Uint32Array]} */ ([
    problemOf(unrestricted),
    Uint32Array.from(columns.split(","), Number),
  ]);
  const solution = await perform(
    "solutionNumber",
    args,
    { label: "Finding its number" },
    () => link === from,
  );
  if (solution) change({ ...unrestricted, solution });
}
