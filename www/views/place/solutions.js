/**
 * Stepping through the solutions, each found when it is wanted.
 * @import { PlacePosition } from "../../state/position"
 * @import { Playable } from "../../ui/playable"
 * @import { Naming } from "../view"
 * @import { Counts } from "./counts.js"
 * @import { ModeScreen } from "./screen.js"
 */

import { magnitude } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { brief, capitalised } from "../../ui/format.js";
import { askInOrder } from "./ordered.js";
import { isRestricted, listColumns, NOTHING_TO_STEP, taskOf } from "./problem.js";
import { randomJump, someSolution } from "./unnumbered.js";

/** After this long, some solution stands in while the wanted one is searched for. */
const STAND_IN_MILLISECONDS = 150;

/**
 * @param {PlacePosition} position
 * @param {Counts} counts
 * @param {Naming} naming
 * @returns {ModeScreen}
 */
export function solutionsScreen(position, counts, naming) {
  const { solution, distinct, any } = position;
  const total = distinct ? counts.distinct : counts.total;
  const number = solution < 0n && total ? total + solution + 1n : solution;
  const kind = distinct ? "distinct solution" : "solution";
  if (total === 0n) return noSolution(position);
  if (any !== null) return someSolution(position, any, total, naming) ?? noSolution(position);
  if (total && magnitude(solution) > total) return pastTheLast(kind, solution, total);

  const question = askInOrder(position, number, total, counts.isQuick);
  const columns = question.value;
  if (columns === null) {
    if (counts.isQuick && total === undefined)
      return { answer: "Counting…", isPending: true, player: NOTHING_TO_STEP };
    return magnitude(solution) === 1n ? noSolution(position) : pastTheLast(kind, solution, total);
  }
  const name = nameOfNumber(kind, number);
  /** @type {Playable} */
  const player = {
    noun: "solution",
    at: number,
    first: 1n,
    last: total ?? -1n,
    fastest: 60,
    goTo: (solution, continues) => change({ solution }, continues),
    jumps: [randomJump(position, total)],
  };
  if (columns) {
    const among = isRestricted(position) ? ", keeping to the marked squares" : "";
    return {
      answer: capitalised(total ? `${name} of ${brief(total)}` : name),
      details: [`${taskOf(position)}${among}.`, listColumns(columns, naming)],
      count: total,
      columns,
      player,
    };
  }

  const { state, isWanted, earlier, worked, error } = question;
  const isNear = counts.isQuick || earlier || worked < STAND_IN_MILLISECONDS;
  if (state === "working" && !isWanted && isNear) {
    return {
      answer: `Finding ${name}…`,
      isPending: true,
      columns: earlier?.value ?? undefined,
      player,
    };
  }
  const standIn = someSolution(position, BigInt.asUintN(32, solution), total, naming);
  if (!standIn || error) return standIn ?? noSolution(position);
  return { ...standIn, isPending: true, player: { ...player, isUnnumbered: true } };
}

/**
 * @param {string} kind
 * @param {bigint} number negative from the end
 */
function nameOfNumber(kind, number) {
  if (number > 0n) return `${kind} ${brief(number)}`;
  return number === -1n ? `last ${kind}` : `${kind} ${brief(-number)} from the end`;
}

/**
 * @param {string} kind
 * @param {bigint} number
 * @param {bigint | undefined} total
 * @returns {ModeScreen}
 */
function pastTheLast(kind, number, total) {
  const range = total ? `they run from 1 to ${brief(total)}` : "there are not so many";
  const message = `There is no ${nameOfNumber(kind, number)}: ${range}.`;
  return { answer: "", correction: { message, patch: { solution: 1n } } };
}

/**
 * @param {PlacePosition} position
 * @returns {ModeScreen}
 */
function noSolution(position) {
  const [answer, lead] = isRestricted(position)
    ? ["No solution remains", "The marked squares leave"]
    : ["No solution exists", "There is"];
  return {
    answer,
    details: [`${lead} no way to place ${taskOf(position)}.`],
    player: NOTHING_TO_STEP,
  };
}
