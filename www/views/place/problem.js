/**
 * What the modes of the Placements view share: the problem to be solved, and the words for it.
 * @import { PlacePosition } from "../../state/position"
 * @import { Playable } from "../../ui/playable"
 * @import { Naming } from "../view"
 */

import { writeLink } from "../../state/link.js";
import { counted } from "../../ui/format.js";

/** A new problem starts at its first solution. */
export const AFRESH = { solution: 1n, any: null };

/** @param {PlacePosition} position */
export const problemOf = ({ view, piece, n, pinned, forbidden }) =>
  writeLink({ view, piece, n, pinned, forbidden });

/** @param {PlacePosition} position */
export const isRestricted = ({ pinned, forbidden }) => pinned.length + forbidden.length > 0;

/** @param {PlacePosition} position */
export const taskOf = ({ piece, n }) => `${counted(n, piece)}, one per row, none attacking another`;

/** Keeps the player, and so the board, in place while there is nothing to play. @type {Playable} */
export const NOTHING_TO_STEP = {
  noun: "solution",
  at: 1n,
  first: 1n,
  last: 1n,
  isUnnumbered: true,
  fastest: 60,
  goTo() {},
  jumps: [["Random solution", null]],
};

/** A longer list of columns shows only this many at each end. */
const LISTED = { whole: 64, ends: 8 };

/**
 * @param {Uint32Array} columns
 * @param {Naming} naming
 */
export function listColumns(columns, { notation }) {
  const isWhole = columns.length <= LISTED.whole;
  const runs = isWhole ? [columns] : [columns.slice(0, LISTED.ends), columns.slice(-LISTED.ends)];
  const named = runs.map((run) =>
    Array.from(run, (col) => notation.colName(BigInt(col))).join(" "),
  );
  return `Columns: ${named.join(" … ")}`;
}
