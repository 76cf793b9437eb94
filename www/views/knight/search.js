/**
 * The replay of the breadth-first search.
 * @import { Window } from "../../board/scene"
 * @import { BreadthFirstFrame } from "../../solver/tasks"
 * @import { KnightPosition, Square } from "../../state/position"
 * @import { Context, Field, Naming, Screen } from "../view"
 */

import { listed, mapped, single } from "../../board/layers.js";
import { ask } from "../../solver/inquiry.js";
import { magnitude } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { counted, grouped } from "../../ui/format.js";
import { cells, counters, onTheWay, pseudoCode } from "../../ui/trace.js";
import { ZOOM_IN_FOR_MAP } from "../maps.js";

/** @type {Parameters<typeof pseudoCode>[0]} */
const CODE = [
  ["queue ← [start]", "start"],
  ["while the queue is not empty"],
  ["  square ← take the first", "expand"],
  ["  if square is the target: stop", "found"],
  ["  queue its unseen neighbours", "expand"],
  ["there is no route", "exhausted"],
];
/** Stands in while the squares are too small to map. @type {Window} */
const NO_WINDOW = { corner: [1n, 1n], rows: 1, cols: 1 };
/** The timeline of a search whose end is not in sight shows this many steps, or ten times more. */
const LEAST_HORIZON = 100_000n;

const WIDEST_SPREAD = 60n;
const NO_END =
  "There is no route, but on the infinite board the search may never run out of squares to show it.";

/** Like the speed, this is a way of watching and no part of the position. */
let playsWaves = false;

/** @type {Field<KnightPosition>} */
export const wavesField = {
  show: () => playsWaves,
  read({ checked }) {
    playsWaves = checked;
    return {};
  },
};

/**
 * @param {KnightPosition} position
 * @param {string} route the link to the board, its ends and its obstacles
 * @param {bigint} step
 * @param {Context} context
 * @returns {Screen}
 */
export function searchScreen({ rows, from, to, blocked }, route, step, context) {
  const args = /** @type {[string, bigint, Window]} */ ([route, step, context.window ?? NO_WINDOW]);
  const { latest, error } = ask("breadthFirstFrame", args, { label: "Running the search" });
  const frame = latest?.value;
  const fixed = [listed("blocked", blocked), listed("start", [from]), listed("target", [to])];
  const last = frame?.lastStep ?? null;
  const nextWave = frame && step !== last ? (frame.nextWave ?? last) : null;
  const mayNeverEnd =
    rows === null &&
    frame?.lastStep === null &&
    ask("routeMoves", [route], { label: "Searching for a route", isQuiet: true }).value === null;
  let horizon = LEAST_HORIZON;
  while (horizon < step) horizon *= 10n;
  /** @param {bigint | null} step */
  const leap = (step) => (step === null ? null : () => change({ step }));

  /** @type {Screen} */
  const screen = {
    answer: error ? "No answer" : "Searching…",
    isPending: frame?.step !== step,
    refusal: error,
    layers: fixed,
    legend: ["start", "target", "visited", "frontier", "added"],
    notes: [!context.window && ZOOM_IN_FOR_MAP, mayNeverEnd && NO_END],
    player: {
      noun: "step",
      at: step,
      first: 0n,
      last,
      horizon: last ?? horizon,
      fastest: playsWaves ? 60 : 200_000,
      beat: playsWaves ? nextWave : null,
      goTo: (step, continues) => change({ step }, continues),
      jumps: [
        ["Previous wave", leap(step > 0n ? (frame?.previousWave ?? 0n) : null)],
        ["Next wave", leap(nextWave)],
      ],
    },
  };
  if (last !== null && step > last) return { ...screen, correction: { patch: { step: last } } };
  if (!latest || !frame) return screen;

  const window = /** @type {Window} */ (latest.key[2]);
  const queue = frame.queue.map((square) => context.notation.squareName(square));
  const [answer, reason] =
    frame.step === step ? explain(frame, context) : onTheWay(step, frame.step);
  return {
    ...screen,
    answer,
    details: [reason],
    layers: [
      ...mapped("visited", { window, values: frame.visited }),
      ...mapped("frontier", { window, values: frame.frontier }),
      listed("added", frame.added),
      ...fixed,
      single("knight", frame.current ?? from),
    ],
    outline: rows === null ? spreadOf(from, [frame.current ?? from, ...frame.added]) : undefined,
    lines: frame.trail.length > 1 ? [{ style: "path", points: frame.trail }] : [],
    parts: {
      trace: [
        pseudoCode(CODE, frame.event),
        counters({
          visited: frame.visitedCount,
          "in the queue": frame.queueLength,
          wave: frame.distance,
        }),
        cells("Queue", frame.queueLength > queue.length ? [...queue, "…"] : queue),
      ],
    },
  };
}

/**
 * The corners of a square around `centre` that holds `squares`, so that the view opens out evenly.
 * @param {Square} centre
 * @param {Square[]} squares
 * @returns {Square[] | undefined} nothing once the search has outgrown any legible view
 */
function spreadOf([row, col], squares) {
  const offsets = squares.flatMap((square) => [square[0] - row, square[1] - col]);
  const radius = offsets.map(magnitude).reduce((one, other) => (one > other ? one : other));
  if (radius > WIDEST_SPREAD) return undefined;
  return [
    [row - radius, col - radius],
    [row + radius, col + radius],
  ];
}

/**
 * What a step did, and why.
 * @param {BreadthFirstFrame} frame
 * @param {Naming} naming
 */
function explain({ event, current, distance, added, visitedCount }, { nameOf }) {
  const away = `${counted(distance, "move")} from the start`;
  if (event === "start")
    return ["Start the search", "The queue holds only the start, 0 moves away."];
  if (!current) {
    return [
      "No route",
      `The queue is empty: the knight reaches ${counted(visitedCount, "square")}, but not the target.`,
    ];
  }
  if (event === "found") {
    return [
      `Found in ${counted(distance, "move")}`,
      `${nameOf(current)} is the target. Every nearer square came first, so no route is shorter.`,
    ];
  }
  const joining =
    added.length === 1
      ? "Its one unseen neighbour joins"
      : `Its ${grouped(added.length)} unseen neighbours join`;
  const outcome = added.length === 0 ? "It has no unseen neighbours." : `${joining} the queue.`;
  return [`Take ${nameOf(current)}`, `It is first in the queue, ${away}. ${outcome}`];
}
