/**
 * The part of a position that says what is to be solved.
 * @import { PlacePosition } from "../../state/position"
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
