/**
 * The Reach view: the squares that a queen reaches and a king does not.
 * @import { Ray } from "../../../module/index"
 * @import { ReachPosition, Square } from "../../state/position"
 * @import { View } from "../view"
 */

import { listed, ray, single } from "../../board/layers.js";
import { ask } from "../../solver/inquiry.js";
import { writeLink } from "../../state/link.js";
import { isSame, nearest, toggled, within, without } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { html } from "../../ui/dom.js";
import { numberField, squareField, switchField } from "../../ui/fields.js";
import { CLICK, counted, grouped } from "../../ui/format.js";
import { addTyped, moving, painting } from "../editing.js";
import { askMap, ZOOM_IN_FOR_MAP } from "../maps.js";
import obstacles from "../obstacles.html?raw";
import panel from "./panel.html?raw";

/** Longer rays are listed one under another. */
const MOST_IN_A_COMPASS = 9_999_999n;

/** How each ray is drawn and named, as they lie around the piece. @type {[Ray, Square, string, string][]} */
const RAYS = [
  ["upLeft", [-1n, -1n], "↖", "up and left"],
  ["up", [-1n, 0n], "↑", "up"],
  ["upRight", [-1n, 1n], "↗", "up and right"],
  ["left", [0n, -1n], "←", "left"],
  ["right", [0n, 1n], "→", "right"],
  ["downLeft", [1n, -1n], "↙", "down and left"],
  ["down", [1n, 0n], "↓", "down"],
  ["downRight", [1n, 1n], "↘", "down and right"],
];

/**
 * @param {ReachPosition} position
 * @param {bigint} rows
 * @param {bigint} cols
 */
function resized(position, rows, cols) {
  const at = nearest(position.at, rows, cols);
  return { rows, cols, at, blocked: without(within(position.blocked, rows, cols), [at]) };
}

/** @type {View<ReachPosition>} */
export const reachView = {
  title: "Reach",
  panel: panel.replace("<!-- obstacles -->", obstacles),
  fields: {
    rows: numberField("rows", (rows, position) => resized(position, rows, position.cols)),
    cols: numberField("cols", (cols, position) => resized(position, position.rows, cols)),
    at: squareField("at"),
    map: switchField("map"),
  },
  actions: {
    block: (_position, naming) => addTyped("blocked", naming),
    unblock: () => change({ blocked: [] }),
  },
  tools: [
    {
      name: "Move",
      mark: "queen",
      hint: `${CLICK} any square to move the queen there.`,
      act: (_position, at) => ({ at }),
      grab: ({ at }, square) => (isSame(square, at) ? moving("at") : null),
    },
    {
      name: "Block",
      mark: "blocked",
      hint: `${CLICK} or drag to block or clear squares.`,
      act: ({ blocked }, square) => ({ blocked: toggled(blocked, square) }),
      grab: ({ at }, square) =>
        isSame(square, at) ? moving("at") : painting("blocked", square, [at]),
    },
  ],
  flags: () => [],
  layout: ({ rows, cols, at }) => ({ rows, cols, subjects: [at] }),

  screen({ view, rows, cols, at, blocked, map }, { window }) {
    const problem = writeLink({ view, rows, cols, at, blocked });
    const { value: reach, error } = ask("reachAnswer", [problem]);
    const counts = map ? askMap("queenOnlyCount", "reachMap", problem, window) : [];
    const pieces = [listed("blocked", blocked), single("loneQueen", at)];
    if (!reach) return { answer: "Counting…", isPending: true, refusal: error, layers: pieces };

    const { queen, king, queenOnly, rays } = reach;
    const marks = RAYS.flatMap(([name, step]) => [
      ray("queenOnly", at, step, 2n, rays[name]),
      ray("king", at, step, 1n, rays[name] && 1n),
    ]);
    const lengths = RAYS.map(([name, , arrow, said]) =>
      html(
        "li",
        { class: rays[name] > MOST_IN_A_COMPASS && "long" },
        html("span", { role: "img", "aria-label": said }, `${arrow}\ufe0e`),
        ` ${grouped(rays[name])}`,
      ),
    );
    return {
      answer: counted(queenOnly, "queen-only square"),
      details: [
        `${grouped(queen)} - ${grouped(king)} = ${grouped(queenOnly)}`,
        "The queen's squares, less the king's.",
      ],
      layers: [...counts, ...marks, ...pieces],
      legend: ["queenOnly", "king"],
      parts: { rays: lengths, tally: [blocked.length > 0 && grouped(blocked.length)] },
      notes: [map && !window && ZOOM_IN_FOR_MAP],
    };
  },
};
