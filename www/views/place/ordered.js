/**
 * Asks for the solution of a given number.
 * @import { PlacePosition } from "../../state/position"
 */

import { solver } from "../../solver/client.js";
import { askFor } from "../../solver/inquiry.js";
import { magnitude } from "../../state/squares.js";
import { problemOf } from "./problem.js";

/** How long the search runs before it waits for a click. Where counting is quick, it will end. */
const PATIENCE_MILLISECONDS = { usual: 2500, ifCountIsQuick: 60_000 };

/**
 * The last solution found, from which its neighbours are a short way.
 * @type {{key: string, number: bigint, columns: Uint32Array} | undefined}
 */
let anchor;

/**
 * Searches from whichever is nearest: the start, the end, or the last solution found.
 * @param {PlacePosition} position
 * @param {bigint} number negative from the end
 * @param {bigint | undefined} total
 * @param {boolean} [isCountQuick]
 */
export function askInOrder(position, number, total, isCountQuick) {
  const { distinct, solution } = position;
  const problem = problemOf(position);
  const key = `${problem} ${distinct}`;

  /** @type {[offset: bigint, after?: Uint32Array][]} */
  const ways = [[number]];
  if (total) ways.push([number - total - 1n]);
  if (anchor?.key === key && anchor.number !== number && anchor.number * number > 0n) {
    ways.push([number - anchor.number, anchor.columns]);
  }
  const [offset, after] = ways.reduce((one, other) =>
    magnitude(other[0]) < magnitude(one[0]) ? other : one,
  );

  const start = () =>
    solver.start("findSolution", problem, distinct, offset < 0n, magnitude(offset), after);
  const question = askFor("solution", [key, solution], start, {
    label: "Searching in order",
    measure: magnitude(offset) === 1n ? "of the rows filled" : "of the way",
    offer: `${solution === 1n ? "The first" : "That"} solution in order is out of quick reach. The search may take very long.`,
    accept: "Search in order",
    patience: PATIENCE_MILLISECONDS[isCountQuick ? "ifCountIsQuick" : "usual"],
  });
  if (question.value) anchor = { key, number, columns: question.value };
  return question;
}
