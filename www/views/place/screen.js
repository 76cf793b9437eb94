/**
 * Puts together what every mode of the Placements view shows: pins, conflicts, attacks and counts.
 * @import { Layer, Line } from "../../board/scene"
 * @import { PlacePosition, Square } from "../../state/position"
 * @import { Context, Screen } from "../view"
 */

import { attackRays } from "../../../module/wasm/solver.js";
import { listed, mapped, oneInEachRow, ray } from "../../board/layers.js";
import { ask } from "../../solver/inquiry.js";
import { includes } from "../../state/squares.js";
import { grouped } from "../../ui/format.js";
import { askMap } from "../maps.js";
import { lastCheck } from "./check.js";
import { askCounts, askUsage } from "./counts.js";
import { handScreen, solvedScreen } from "./hand.js";
import { mirrorImages } from "./images.js";
import { listingButtons } from "./listing.js";
import { problemOf } from "./problem.js";
import { searchScreen } from "./search.js";
import { solutionsScreen } from "./solutions.js";
import { withVerdict } from "./verdict.js";

/** More conflicts than this are counted but not drawn. */
const MOST_CONFLICTS = 128;

/**
 * A mode's own share of the screen.
 * @typedef {Omit<Screen, "layers"> & {layers?: Layer[], columns?: ArrayLike<number>}} ModeScreen
 */

/**
 * @param {PlacePosition} position
 * @param {Context} context
 * @returns {Screen}
 */
export function placeScreen(position, context) {
  const { piece, pinned, forbidden, step } = position;
  const problem = problemOf(position);
  const pins = pinned.length > 0 ? ask("checkPins", [problem]).value : undefined;
  const conflicts = pins?.conflicts;
  const isSolved = step === null && pins?.isSolution;
  const counts = isSolved ? { total: 1n } : askCounts(position);

  /** @type {ModeScreen} */
  let mode;
  if (step !== null) mode = searchScreen(position, step, context);
  else if (isSolved) mode = solvedScreen(position, context);
  else if (position.hand) mode = handScreen(position, counts.total);
  else mode = solutionsScreen(position, counts, context);

  const { columns = [] } = mode;
  const drawnConflicts = conflicts?.slice(0, MOST_CONFLICTS) ?? [];
  const usage = position.map && step === null && !isSolved ? askUsage(position) : undefined;
  const isShaded = pinned.length > 0 && step === null && !isSolved;
  const attacks = attacksFrom(position, columns, context.inspected);
  const marked = pinned.length + forbidden.length;

  return withVerdict(lastCheck(), {
    ...mode,
    details: [
      ...(mode.details ?? []),
      conflicts && describeConflicts(position, conflicts, context),
    ],
    layers: [
      ...mapped("usage", usage),
      ...(isShaded ? askMap("ruledOut", "ruledOutMap", problem, context.window) : []),
      ...attacks.layers,
      listed("forbidden", forbidden),
      listed("pinned", pinned),
      listed("conflict", drawnConflicts.flat()),
      ...(mode.layers ?? []),
      listed(
        piece,
        pinned.filter(([row, col]) => columns[Number(row) - 1] !== Number(col)),
      ),
      oneInEachRow(piece, columns),
    ],
    lines: [
      ...attacks.lines,
      ...drawnConflicts.map((points) => /** @type {Line} */ ({ style: "conflict", points })),
      ...(mode.lines ?? []),
    ],
    pieceNear: (square) => nearestPiece(columns, square) ?? pinned[0],
    asText: () => (columns.length > 0 ? `${Array.from(columns).join(" ")}\n` : ""),
    parts: {
      ...mode.parts,
      tally: [marked > 0 && grouped(marked)],
      images: context.isUnfolded("images") ? mirrorImages(position, mode.columns) : [],
      listings: context.isUnfolded("saver") ? listingButtons(problem, counts.total) : [],
    },
  });
}

/**
 * The lines that the piece under the pointer or the keyboard attacks.
 * @param {PlacePosition} position
 * @param {ArrayLike<number>} columns
 * @param {Square | null} at
 * @returns {{layers: Layer[], lines: Line[]}}
 */
function attacksFrom({ piece, n, pinned }, columns, at) {
  if (!at || !(columns[Number(at[0]) - 1] === Number(at[1]) || includes(pinned, at))) {
    return { layers: [], lines: [] };
  }
  const rays = attackRays(piece, n, at).filter(([, length]) => length > 0n);
  return {
    layers: rays.map(([step, length]) => ray("attacked", at, step, 1n, length)),
    lines: rays.map(([[down, right], length]) => ({
      style: "attack",
      points: [at, [at[0] + down * length, at[1] + right * length]],
    })),
  };
}

/**
 * @param {PlacePosition} position
 * @param {[Square, Square][]} conflicts
 * @param {Context} context
 */
function describeConflicts({ piece }, conflicts, { nameOf }) {
  if (conflicts.length === 0) return undefined;
  const [one, other] = conflicts[0];
  const clash = one[0] === other[0] ? "share a row" : "attack each other";
  const more = conflicts.length > 1 ? `: one of ${grouped(conflicts.length)} conflicts` : "";
  return `The ${piece}s on ${nameOf(one)} and ${nameOf(other)} ${clash}${more}.`;
}

/**
 * @param {ArrayLike<number>} columns
 * @param {Square} square
 * @returns {Square | undefined}
 */
function nearestPiece(columns, square) {
  const [row, col] = square.map(Number);
  /** @param {number} index */
  const distanceOf = (index) => Math.abs(index + 1 - row) + Math.abs(columns[index] - col);
  let best = 0;
  for (let index = 1; index < columns.length; index++)
    if (distanceOf(index) < distanceOf(best)) best = index;
  return columns.length > 0 ? [BigInt(best + 1), BigInt(columns[best])] : undefined;
}
