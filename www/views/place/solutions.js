/**
 * Stepping through the solutions, each found when it is wanted.
 * @import { PlacePosition } from "../../state/position"
 * @import { Naming } from "../view"
 * @import { Counts } from "./counts.js"
 * @import { ModeScreen } from "./screen.js"
 */

import { solver } from "../../solver/client.js";
import { ask, askFor } from "../../solver/inquiry.js";
import { magnitude } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { brief, capitalised } from "../../ui/format.js";
import { knownTotal } from "./counts.js";
import { isRestricted, problemOf, taskOf } from "./problem.js";

/** After this long, some solution is shown while the wanted one is searched for. */
const STAND_IN_MILLISECONDS = 150;
/** After this long, that search waits to be told to go on. */
const PATIENCE_MILLISECONDS = 2500;
const MOST_COLUMNS_LISTED = 64;
/** Up to this total, a random solution is drawn by its number. Rooks are quick at any. */
const MOST_DRAWN_BY_NUMBER = 3_000_000n;

/**
 * The last solution found, from which its neighbours are a short way.
 * @type {{key: string, number: bigint, columns: Uint32Array} | undefined}
 */
let anchor;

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
  /** @type {NonNullable<ModeScreen["player"]>} */
  const player = {
    noun: "solution",
    at: number,
    first: 1n,
    last: total ?? -1n,
    fastest: 60,
    goTo: (solution, continues) => change({ solution, any: null }, continues),
    jumps: [["Random solution", total === 0n ? null : () => goToRandom(position)]],
  };
  const none = {
    ...noSolution(position),
    player: { ...player, at: 1n, last: 1n, isUnnumbered: true },
  };
  if (total === 0n) return none;
  if (any !== null) return someSolution(position, any, total, naming) ?? none;

  const question =
    total && magnitude(solution) > total ? undefined : askInOrder(position, number, total);
  if (!question || question.value === null) {
    if (magnitude(solution) === 1n) return none;
    const range = total ? `they run from 1 to ${brief(total)}` : "there are not so many";
    const message = `There is no ${kind} ${brief(solution)}: ${range}.`;
    return { answer: "", correction: { message, patch: { solution: 1n } } };
  }

  const place =
    number > 0n
      ? `${kind} ${brief(number)}`
      : number === -1n
        ? `last ${kind}`
        : `${kind} ${brief(-number)} from the end`;
  const columns = question.value;
  if (columns) {
    const among = isRestricted(position) ? ", keeping to the marked squares" : "";
    return {
      answer: capitalised(total ? `${place} of ${brief(total)}` : place),
      details: [`${taskOf(position)}${among}.`, listColumns(columns, naming)],
      count: total,
      columns,
      player,
    };
  }
  const isNear =
    question.state === "working" &&
    !question.isWanted &&
    (question.earlier || question.worked < STAND_IN_MILLISECONDS);
  if (isNear)
    return {
      answer: `Finding ${place}…`,
      isPending: true,
      columns: question.earlier?.value ?? undefined,
      player,
    };
  const standIn = someSolution(position, BigInt.asUintN(32, solution), total, naming);
  if (!standIn) return none;
  if (question.error) return standIn;
  return { ...standIn, isPending: true, player: { ...player, isUnnumbered: true } };
}

/**
 * Searches from whichever is nearest: the start, the end, or the last solution found.
 * @param {PlacePosition} position
 * @param {bigint} number
 * @param {bigint | undefined} total
 */
function askInOrder(position, number, total) {
  const { distinct, solution } = position;
  const problem = problemOf(position);
  const key = `${problem} ${distinct}`;
  const start = () => {
    /** @type {[offset: bigint, after?: Uint32Array][]} */
    const ways = [[number]];
    if (total) ways.push([number - total - 1n]);
    if (anchor?.key === key && anchor.number !== number && anchor.number > 0n === number > 0n) {
      ways.push([number - anchor.number, anchor.columns]);
    }
    const [offset, after] = ways.reduce((one, other) =>
      magnitude(other[0]) < magnitude(one[0]) ? other : one,
    );
    return solver.start("findSolution", problem, distinct, offset < 0n, magnitude(offset), after);
  };
  const question = askFor("solution", [key, solution], start, {
    label: "Searching in order",
    offer: `${solution === 1n ? "The first" : "That"} solution in order is out of quick reach. The search may take very long.`,
    accept: "Search in order",
    patience: PATIENCE_MILLISECONDS,
  });
  if (question.value) anchor = { key, number, columns: question.value };
  return question;
}

/**
 * A solution found without regard to order; `null` if there is none.
 * @param {PlacePosition} position
 * @param {bigint} seed
 * @param {bigint | undefined} total
 * @param {Naming} naming
 * @returns {ModeScreen | null}
 */
function someSolution(position, seed, total, naming) {
  const { value: columns, error } = ask("someSolution", [problemOf(position), seed], {
    label: "Looking for a solution",
    // It gives up by itself if it gets nowhere.
    patience: Infinity,
  });
  if (columns === null) return null;
  /** @type {ModeScreen["player"]} */
  const player = {
    noun: "solution",
    at: seed,
    first: 1n,
    last: null,
    isUnnumbered: true,
    fastest: 60,
    goTo: (any, continues) => change({ any: BigInt.asUintN(32, any) }, continues),
    goToNumber: (solution) => change({ solution, any: null }),
    jumps: [["Random solution", () => goToRandom(position)]],
  };
  if (!columns)
    return { answer: error ? "No answer" : "Searching…", isPending: true, refusal: error, player };
  return {
    answer: "Some solution, unnumbered",
    details: [
      `${taskOf(position)}.`,
      total !== undefined && `One of ${brief(total)}.`,
      listColumns(columns, naming),
    ],
    count: total,
    columns,
    player,
  };
}

/** @param {PlacePosition} position */
function noSolution(position) {
  return isRestricted(position)
    ? {
        answer: "No solution remains",
        details: [`The marked squares leave no way to place ${taskOf(position)}.`],
      }
    : { answer: "No solution exists", details: [`There is no way to place ${taskOf(position)}.`] };
}

/**
 * @param {ArrayLike<number>} columns
 * @param {Naming} naming
 */
export function listColumns(columns, { notation }) {
  const length = columns.length > MOST_COLUMNS_LISTED ? MOST_COLUMNS_LISTED / 4 : columns.length;
  const names = Array.from({ length }, (_, row) => notation.colName(BigInt(columns[row])));
  return `Columns: ${names.join(" ")}${length < columns.length ? " …" : ""}`;
}

/** @param {PlacePosition} position */
function goToRandom(position) {
  const total = knownTotal(position);
  const words = crypto.getRandomValues(new BigUint64Array(String(total).length));
  const random = words.reduce((number, word) => (number << 64n) | word);
  const isQuick = total && (total <= MOST_DRAWN_BY_NUMBER || position.piece === "rook");
  if (isQuick && !position.distinct) change({ solution: 1n + (random % total), any: null });
  else change({ solution: 1n, any: BigInt.asUintN(20, random) + 1n });
}
