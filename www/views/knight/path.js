/**
 * One shortest path, with the knight on it, and the maps around it.
 * @import { Layer, Line } from "../../board/scene"
 * @import { Question } from "../../solver/question.js"
 * @import { KnightPosition, Square } from "../../state/position"
 * @import { Context, Screen } from "../view"
 */

import { listed, numbered, single, valueAt } from "../../board/layers.js";
import { Crash } from "../../solver/client.js";
import { ask } from "../../solver/inquiry.js";
import { writeLink } from "../../state/link.js";
import { clamp, cornersOf } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { brief, counted } from "../../ui/format.js";
import { askMap, ZOOM_IN_FOR_MAP } from "../maps.js";

/** A longer path is not previewed: nearly all of it would be out of view. */
const LONGEST_PREVIEW = 1000n;

/**
 * @param {KnightPosition} position
 * @param {string} route the link to the board, its ends and its obstacles
 * @param {Context} context
 * @returns {Screen}
 */
export function pathScreen(position, route, { window, inspected, nameOf }) {
  const { from, to, path: number } = position;
  const { value: moves, error } = ask("routeMoves", [route], { label: "Searching for a route" });
  const hasRoute = typeof moves === "bigint";
  // These wait their turn, so that each starts from the work of the one before.
  const found = hasRoute
    ? ask("routePath", [route, number], { label: "Finding the path" })
    : undefined;
  const hasPath = found?.latest;
  const count = hasPath
    ? ask("routeCount", [route], { label: "Counting the paths" }).value
    : undefined;
  const path = found?.value ?? [from];
  const lastHop = BigInt(path.length - 1);
  const hop = Number(clamp(position.hop, 0n, lastHop));

  const message = number > 1n && found && whyNoSuchPath(found, number, count);
  const wantsMap = position.map || moves === null;
  const distances = wantsMap
    ? askMap("distance", "distanceMap", linkTo(position, from), window)
    : [];
  const onPaths =
    position.all && count !== undefined ? askMap("onPath", "routeMap", route, window) : [];
  const ends = `${nameOf(from)} to ${nameOf(to)}`;
  /** @param {bigint} path */
  const showPath = (path) => () => change({ path, hop: 0n });

  return {
    answer: error ? "No answer" : headline(moves),
    details: [
      moves === null
        ? `The knight cannot get from ${ends}. The numbered squares are those it can reach.`
        : `From ${ends}.`,
      count !== undefined && `Path ${brief(number)} of ${counted(count, "shortest path")}.`,
      hop > 0 && `Move ${brief(hop)} lands on ${nameOf(path[hop])}.`,
    ],
    count,
    isPending: moves === undefined || (found && !found.value && !found.error),
    refusal: error,
    correction: message ? { message, patch: { path: 1n, hop: 0n } } : undefined,
    layers: [
      ...distances,
      ...onPaths,
      listed("blocked", position.blocked),
      listed("start", [from]),
      listed("target", [to]),
      numbered("move", path, (index) => index !== hop),
      numbered("moveMade", path, (index) => index === hop),
      single("knight", path[hop]),
    ],
    lines: [...preview(position, distances[0], inspected), { style: "path", points: path }],
    follow: hop > 0 ? path[hop] : null,
    outline: cornersOf(path),
    legend: ["start", "target"],
    notes: [(wantsMap || position.all) && !window && ZOOM_IN_FOR_MAP],
    asText: () => (found?.value ?? []).map((square) => `${square}\n`).join(""),
    player: {
      noun: "move",
      at: BigInt(hop),
      first: 0n,
      last: lastHop,
      fastest: 1000,
      goTo: (hop, continues) => change({ hop }, continues),
      jumps: [
        ["Previous path", number > 1n ? showPath(number - 1n) : null],
        ["Next path", count !== undefined && number < count ? showPath(number + 1n) : null],
      ],
    },
  };
}

/** @param {bigint | null | undefined} moves */
function headline(moves) {
  if (moves === undefined) return "Searching…";
  return moves === null ? "No route" : counted(moves, "move");
}

/**
 * The link to just the board, its obstacles, the start and `to`.
 * @param {KnightPosition} position
 * @param {Square} to
 */
export const linkTo = ({ view, rows, cols, from, blocked }, to) =>
  writeLink({ view, rows, cols, from, to, blocked });

/**
 * @param {Question<Square[] | null>} found
 * @param {bigint} number
 * @param {bigint | undefined} count
 */
function whyNoSuchPath({ value, error }, number, count) {
  if (error) return !(error instanceof Crash) && error.message;
  const isPastTheLast = value === null && count !== undefined;
  return isPastTheLast && `There is no path ${brief(number)}: paths run from 1 to ${brief(count)}.`;
}

/**
 * The path to the square of the distance map that is being pointed at.
 * @param {KnightPosition} position
 * @param {Layer | undefined} distances
 * @param {Square | null} square
 * @returns {Line[]}
 */
function preview(position, distances, square) {
  const moves = distances && square && valueAt(distances, square);
  if (!moves || moves > LONGEST_PREVIEW) return [];
  const points = ask("previewPath", [linkTo(position, square)], { isQuiet: true }).value;
  return points ? [{ style: "preview", points }] : [];
}
