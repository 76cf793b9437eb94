/**
 * Names squares under the chosen labels.
 * @import { Naming } from "../views/view"
 */

import { Notation } from "../../module/wasm/solver.js";

/** @type {{key: string, naming: Naming} | undefined} */
let last;

/**
 * @param {{rows: bigint | null, cols: bigint | null}} sides
 * @param {string} labels
 * @returns {Naming}
 */
export function namingOf({ rows, cols }, labels) {
  const key = `${rows} ${cols} ${labels}`;
  if (last?.key === key) return last.naming;
  const notation = new Notation({ rows, cols }, labels);
  /** @type {Naming["nameOf"]} */
  const nameOf = (square) => notation.squareName(square).replace(/.*,.*/, "($&)");
  last = { key, naming: { notation, nameOf } };
  return last.naming;
}

/**
 * The solver's messages write a square as [row, column], whatever the labels.
 * @param {string} message
 * @param {Naming} naming
 */
export const relabelled = (message, { nameOf }) =>
  message.replace(/"[^"]*"|\[(-?\d{1,18}), (-?\d{1,18})\]/g, (quoted, row, col) =>
    row ? nameOf([BigInt(row), BigInt(col)]) : quoted,
  );
