/**
 * Saves all the solutions as a file.
 * @import { PlacePosition } from "../../state/position"
 */

import { saveFile } from "../../share/files.js";
import { solver } from "../../solver/client.js";
import { askFor, perform } from "../../solver/inquiry.js";
import { html } from "../../ui/dom.js";
import { fileSize } from "../../ui/format.js";
import { knownTotal } from "./counts.js";
import { problemOf } from "./problem.js";

/** @type {Record<string, {name: string, type: string}>} */
const FORMATS = {
  classic: { name: "Classic listing", type: "text/plain" },
  csv: { name: "CSV", type: "text/csv" },
};

/**
 * A button for each format, with the size of its file.
 * @param {string} problem
 * @param {bigint | undefined} total
 */
export function listingButtons(problem, total) {
  if (total === undefined)
    return [html("p", {}, "This needs the number of solutions, which is not known.")];
  return Object.entries(FORMATS).map(([format, { name }]) => {
    const start = () => solver.start("describeListing", problem, format, total);
    const { value: file, error } = askFor(format, [problem], start, { isQuiet: true });
    if (!file) return error && html("p", {}, `${name}: ${error.message}`);
    const attributes = { type: "button", "data-action": "save", "data-format": format };
    return html("button", attributes, `${name}: ${file.name}, ${fileSize(file.bytes)}`);
  });
}

/**
 * @param {PlacePosition} position
 * @param {string} format
 */
export async function saveListing(position, format) {
  // Only a solved board is offered for saving without having been counted.
  const args = /** @type {[string, string, bigint]} */ ([
    problemOf(position),
    format,
    knownTotal(position) ?? 1n,
  ]);
  const file = await perform("describeListing", args, {});
  const contents =
    file &&
    (await perform("writeListing", args, { label: `Writing ${file.name}`, isSteady: true }));
  if (file && contents) saveFile(file.name, contents, FORMATS[format].type);
}
