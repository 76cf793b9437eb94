/**
 * The Knight view: its controls, and the choice between a path and the search for it.
 * @import { KnightPosition, Square } from "../../state/position"
 * @import { View } from "../view"
 */

import { isSame, nearest, toggled, within, without } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { numberField, squareField, switchField } from "../../ui/fields.js";
import { CLICK, grouped } from "../../ui/format.js";
import { replayHint } from "../../ui/trace.js";
import { addTyped, moving, painting } from "../editing.js";
import obstacles from "../obstacles.html?raw";
import panel from "./panel.html?raw";
import { linkTo, pathScreen } from "./path.js";
import { searchScreen, wavesField } from "./search.js";

/** A new route starts at its first path, with the knight at home. */
const AFRESH = { path: 1n, hop: 0n };
const USUAL_SIDE = 8n;

/**
 * @param {KnightPosition} position
 * @param {bigint} rows
 * @param {bigint} cols
 */
function resized(position, rows, cols) {
  const [from, to] = [nearest(position.from, rows, cols), nearest(position.to, rows, cols)];
  const blocked = without(within(position.blocked, rows, cols), [from, to]);
  return { ...AFRESH, rows, cols, from, to, blocked };
}

/**
 * Whatever the tool, the start and the target can be dragged.
 * @param {KnightPosition} position
 * @param {Square} square
 */
function grabEnd({ from, to }, square) {
  if (isSame(square, to)) return moving("to", AFRESH);
  return isSame(square, from) ? moving("from", AFRESH) : null;
}

/** @type {View<KnightPosition>} */
export const knightView = {
  title: "Knight",
  panel: panel.replace("<!-- obstacles -->", obstacles),
  fields: {
    mode: {
      show: ({ step }) => (step === null ? "path" : "search"),
      read: ({ value }) => ({ step: value === "search" ? 0n : null }),
    },
    infinite: {
      show: ({ rows }) => rows === null,
      read: ({ checked }, position) =>
        checked ? { ...AFRESH, rows: null, cols: null } : resized(position, USUAL_SIDE, USUAL_SIDE),
    },
    rows: numberField("rows", (rows, position) => resized(position, rows, position.cols ?? rows)),
    cols: numberField("cols", (cols, position) => resized(position, position.rows ?? cols, cols)),
    from: squareField("from", AFRESH),
    to: squareField("to", AFRESH),
    path: numberField("path", (path) => ({ path, hop: 0n })),
    map: switchField("map"),
    all: switchField("all"),
    waves: wavesField,
  },
  actions: {
    block: (_position, naming) => addTyped("blocked", naming, AFRESH),
    unblock: () => change({ ...AFRESH, blocked: [] }),
  },
  tools: [
    {
      name: "Target",
      mark: "target",
      hint: `${CLICK} a target square, or drag either end.`,
      act: (_position, to) => ({ ...AFRESH, to }),
      grab: grabEnd,
    },
    {
      name: "Start",
      mark: "start",
      hint: `${CLICK} the square where the knight should start.`,
      act: (_position, from) => ({ ...AFRESH, from }),
      grab: grabEnd,
    },
    {
      name: "Block",
      mark: "blocked",
      hint: `${CLICK} or drag to block or clear squares. A knight jumps thin walls: make them two thick.`,
      act: ({ blocked }, square) => ({ ...AFRESH, blocked: toggled(blocked, square) }),
      grab: (position, square) =>
        grabEnd(position, square) ??
        painting("blocked", square, [position.from, position.to], AFRESH),
    },
  ],
  hint: replayHint,
  flags: ({ rows, step }) => [rows === null && "infinite", step === null ? "path" : "search"],
  layout: ({ rows, cols, from, to }) => ({ rows, cols, subjects: [from, to] }),

  screen(position, context) {
    const { to, blocked, step } = position;
    const route = linkTo(position, to);
    const screen =
      step === null
        ? pathScreen(position, route, context)
        : searchScreen(position, route, step, context);
    return {
      ...screen,
      parts: { ...screen.parts, tally: [blocked.length > 0 && grouped(blocked.length)] },
    };
  },
};
