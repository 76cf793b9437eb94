/**
 * Solutions taken without regard to order: some solution at once, or a random one.
 * @import { PlacePosition } from "../../state/position"
 * @import { Playable } from "../../ui/playable"
 * @import { Naming } from "../view"
 * @import { ModeScreen } from "./screen.js"
 */

import { ask } from "../../solver/inquiry.js";
import { change } from "../../state/store.js";
import { brief } from "../../ui/format.js";
import { listColumns, problemOf, taskOf } from "./problem.js";

/** Up to this total, a random solution is drawn by its number. Rooks are quick at any. */
const MOST_DRAWN_BY_NUMBER = 3_000_000n;

/**
 * @param {PlacePosition} position
 * @param {bigint} seed
 * @param {bigint | undefined} total
 * @param {Naming} naming
 * @returns {ModeScreen | null} `null` if there is no solution
 */
export function someSolution(position, seed, total, naming) {
  // It needs no limit on its time, since it gives up by itself if it gets nowhere.
  const manner = { label: "Looking for a solution", patience: Infinity };
  const { value: columns, error } = ask("someSolution", [problemOf(position), seed], manner);
  if (columns === null) return null;

  /** @param {bigint} solution */
  const goToNumber = (solution) => change({ solution, any: null });
  /** The player steps through seeds, and its first leads back to the order. @type {Playable} */
  const player = {
    noun: "solution",
    at: seed,
    first: 0n,
    last: null,
    isUnnumbered: true,
    fastest: 60,
    goTo: (any, continues) => (any === 0n ? goToNumber(1n) : change({ any }, continues)),
    goToNumber,
    jumps: [randomJump(position, total)],
  };
  if (!columns)
    return { answer: error ? "No answer" : "Searching…", isPending: true, refusal: error, player };
  return {
    answer: "Some solution, unnumbered",
    details: [
      `${taskOf(position)}.`,
      total !== undefined && !position.distinct && `One of ${brief(total)}.`,
      listColumns(columns, naming),
    ],
    count: total,
    columns,
    player,
  };
}

/**
 * @param {PlacePosition} position
 * @param {bigint | undefined} total
 * @returns {[string, () => void]}
 */
export const randomJump = (position, total) => [
  "Random solution",
  () => goToRandom(position, total),
];

/**
 * @param {PlacePosition} position
 * @param {bigint | undefined} total
 */
function goToRandom(position, total) {
  const words = crypto.getRandomValues(new BigUint64Array(String(total).length));
  const random = words.reduce((number, word) => (number << 64n) | word);
  const isQuick = total && (total <= MOST_DRAWN_BY_NUMBER || position.piece === "rook");
  if (isQuick) change({ solution: 1n + (random % total), any: null });
  else change({ solution: 1n, any: BigInt.asUintN(20, random) + 1n });
}
