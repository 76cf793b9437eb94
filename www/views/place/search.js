/**
 * The replay of the backtracking search.
 * @import { Layer, Line, MarkName } from "../../board/scene"
 * @import { BacktrackingFrame } from "../../solver/tasks"
 * @import { PlacePosition } from "../../state/position"
 * @import { Naming } from "../view"
 * @import { ModeScreen } from "./screen.js"
 */

import { listed, ray } from "../../board/layers.js";
import { ask, perform } from "../../solver/inquiry.js";
import { change, link } from "../../state/store.js";
import { counted, grouped } from "../../ui/format.js";
import { cells, counters, onTheWay, pseudoCode } from "../../ui/trace.js";
import { problemOf, taskOf } from "./problem.js";
import { searchTree } from "./tree.js";

/** @type {Parameters<typeof pseudoCode>[0]} */
const CODE = [
  ["search(k):", "start"],
  ["  if no row is left: report x", "solution"],
  ["  for each column c of row k", "try"],
  ["    if (k, c) is unsafe: skip it", "reject"],
  ["    x[k] ← c; search(k + 1)", "place"],
  ["  backtrack to row k − 1", "backtrack", "done"],
];
/** The array shows its last entries only, once it is longer than this. */
const MOST_ENTRIES = 32;
/** More lines than this to an exhausted row would hide the board. */
const MOST_REASONS = 12;
/** The mark on the square that each event is about. @type {Record<string, MarkName | undefined>} */
const EVENT_MARKS = { try: "trying", reject: "rejected", backtrack: "takenBack" };

/**
 * @param {PlacePosition} position
 * @param {bigint} step
 * @param {Naming} naming
 * @returns {ModeScreen}
 */
export function searchScreen(position, step, naming) {
  const problem = problemOf(position);
  const { latest, error } = ask("backtrackingFrame", [problem, step], {
    label: "Running the search",
    isSteady: true,
  });
  const frame = latest?.value;
  const timeline = ask("backtrackingTimeline", [problem], { label: "Marking the timeline" }).value;
  const last = frame?.event === "done" ? frame.step : timeline?.complete ? timeline.length : null;

  /** @param {"backtrack" | "solution"} event */
  const runTo = (event) => async () => {
    const from = link;
    const manner = { label: `Running to the next ${event}` };
    const next = await perform("stepOfNext", [problem, step, event], manner, () => link === from);
    if (next !== undefined) change({ step: next });
  };
  /** @type {ModeScreen} */
  const screen = {
    answer: "Searching…",
    isPending: frame?.step !== step,
    refusal: error,
    legend: ["trying", "rejected", "tried", "exhausted", "takenBack"],
    player: {
      noun: "step",
      at: step,
      first: 0n,
      last,
      horizon: timeline?.length,
      marks: timeline?.solutions,
      fastest: 10_000_000,
      goTo: (step, continues) => change({ step }, continues),
      jumps: [
        ["Next backtrack", step === last ? null : runTo("backtrack")],
        ["Next solution", step === last ? null : runTo("solution")],
      ],
    },
  };
  if (last !== null && step > last) return { ...screen, correction: { patch: { step: last } } };
  if (!frame) return screen;

  const { event, square, columns } = frame;
  const { tries, placed, backtracks, solutions } = frame.counters;
  const [answer, reason] =
    frame.step === step ? explain(frame, position, naming) : onTheWay(step, frame.step);
  return {
    ...screen,
    answer,
    details: [reason],
    columns,
    layers: marksOf(frame, position.n),
    lines: linesOf(frame),
    follow: square,
    parts: {
      trace: [
        pseudoCode(CODE, event),
        arrayOf(frame, naming),
        counters({ tries, placements: placed, backtracks, solutions }),
        searchTree(frame, naming),
      ],
    },
  };
}

/**
 * What a step did, and why.
 * @param {BacktrackingFrame} frame
 * @param {PlacePosition} position
 * @param {Naming} naming
 */
function explain({ event, square, objection, counters }, position, { notation, nameOf }) {
  const { piece, n } = position;
  const effort = `${grouped(counters.tries)} ${counters.tries === 1n ? "try" : "tries"}`;
  if (event === "solution") {
    return [
      `Solution ${grouped(counters.solutions)} found`,
      `Every row has its ${piece}, after ${effort}. The search goes on for more.`,
    ];
  }
  if (event === "done") {
    const found = counters.solutions
      ? `found ${counted(counters.solutions, "solution")}`
      : "show that no solution exists";
    return [
      "The search is over",
      `Row ${notation.rowName(1n)} has no column left. In all, ${effort} ${found}.`,
    ];
  }
  if (!square)
    return ["Start the search", `The aim: ${taskOf(position)}. The rows are filled from the top.`];

  const name = nameOf(square);
  const [row, below] = [square[0], square[0] + 1n].map((row) => notation.rowName(row));
  if (event === "try") return [`Try ${name}`, `Is it safe from every ${piece} on the board?`];
  if (event === "place") {
    const next = square[0] < n ? `The search goes down to row ${below}.` : "That was the last row.";
    return [`Place on ${name}`, `Nothing attacks it. ${next}`];
  }
  if (event === "backtrack") {
    return [
      `Backtrack to row ${row}`,
      `Row ${below} has no column left, so the ${piece} on ${name} is taken back.`,
    ];
  }
  if (!objection || objection.kind === "forbidden")
    return [`Reject ${name}`, "The square is forbidden."];
  const other = nameOf(objection.by);
  const line = objection.by[1] === square[1] ? "column" : "diagonal";
  const reason =
    objection.kind === "attacked"
      ? `The ${piece} on ${other} attacks it along the ${line}.`
      : `Its row has a pin on ${other}.`;
  return [`Reject ${name}`, reason];
}

/**
 * @param {BacktrackingFrame} frame
 * @param {bigint} n
 * @returns {Layer[]}
 */
function marksOf({ event, square, columns }, n) {
  /** @type {(mark: MarkName, row: bigint, length: bigint) => Layer} */
  const fromLeft = (mark, row, length) => ray(mark, [row, 0n], [0n, 1n], 1n, length);
  if (event === "done") return [fromLeft("exhausted", 1n, n)];
  const layers = columns.map((col, row) => fromLeft("tried", BigInt(row + 1), BigInt(col - 1)));
  const mark = EVENT_MARKS[event];
  if (square && mark)
    layers.push(fromLeft("tried", square[0], square[1] - 1n), listed(mark, [square]));
  if (square && event === "backtrack") layers.push(fromLeft("exhausted", square[0] + 1n, n));
  return layers;
}

/**
 * Joins a rejected square, or each square of an exhausted row, to the piece that rules it out.
 * @param {BacktrackingFrame} frame
 * @returns {Line[]}
 */
function linesOf({ square, objection, deadEnds }) {
  if (square && objection && "by" in objection)
    return [{ style: "conflict", points: [objection.by, square] }];
  return deadEnds.length > MOST_REASONS
    ? []
    : deadEnds.map((points) => ({ style: "reason", points }));
}

/**
 * The array x, ending with the column under test.
 * @param {BacktrackingFrame} frame
 * @param {Naming} naming
 */
function arrayOf({ event, square, columns }, { notation }) {
  const entries = columns.map((col) => notation.colName(BigInt(col)));
  if (square && (event === "try" || event === "reject"))
    entries.push(`${notation.colName(square[1])}?`);
  const shown = entries.slice(-MOST_ENTRIES);
  const rows = [entries.length - shown.length + 1, entries.length].map((row) =>
    notation.rowName(BigInt(row)),
  );
  const name = entries.length > 0 ? `x[${rows.join("..")}]` : "x is empty";
  return cells(name, shown, shown.length - 1);
}
