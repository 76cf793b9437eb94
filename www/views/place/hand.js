/**
 * Solving by hand: only the pins are shown.
 * @import { PlacePosition } from "../../state/position"
 * @import { Naming } from "../view"
 * @import { ModeScreen } from "./screen.js"
 */

import { solver } from "../../solver/client.js";
import { askFor } from "../../solver/inquiry.js";
import { brief, counted, grouped } from "../../ui/format.js";
import { askCounts } from "./counts.js";
import { listColumns, NOTHING_TO_STEP, problemOf, taskOf } from "./problem.js";

/**
 * @param {PlacePosition} position
 * @param {bigint | undefined} total
 * @returns {ModeScreen}
 */
export function handScreen(position, total) {
  const placed = `${grouped(position.pinned.length)} of ${grouped(position.n)} placed`;
  const task = `Place ${taskOf(position)}.`;
  if (total === undefined) return { answer: placed, details: [task] };
  const answer =
    total === 0n
      ? "No solution remains"
      : `${counted(total, "solution")} remain${total === 1n ? "s" : ""}`;
  return { answer, details: [`${task} ${placed}.`], count: total };
}

/**
 * A full board without conflicts, and its number among the solutions with no pins.
 * @param {PlacePosition} position
 * @param {Naming} naming
 * @returns {ModeScreen}
 */
export function solvedScreen(position, naming) {
  const unpinned = { ...position, pinned: [], distinct: false };
  const columns = Uint32Array.from(position.pinned, ([, col]) => Number(col));
  const start = () => solver.start("solutionNumber", problemOf(unpinned), columns);
  const number = askFor("number", [problemOf(position)], start, {
    label: "Finding its number",
  }).value;
  const { total } = askCounts(unpinned);
  return {
    answer: number
      ? `Solution ${brief(number)}${total ? ` of ${brief(total)}` : ""}`
      : "A valid solution",
    details: [`The pinned board is solved: ${taskOf(position)}.`, listColumns(columns, naming)],
    count: total,
    columns,
    player: position.hand ? undefined : NOTHING_TO_STEP,
  };
}
