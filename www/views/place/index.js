/**
 * The Placements view: its controls, and the choice between its modes.
 * @import { Piece, PlacePosition } from "../../state/position"
 * @import { View } from "../view"
 */

import { toggled, within, without } from "../../state/squares.js";
import { change } from "../../state/store.js";
import { inputById } from "../../ui/dom.js";
import { numberField, switchField } from "../../ui/fields.js";
import { CLICK } from "../../ui/format.js";
import { replayHint } from "../../ui/trace.js";
import { addTyped, painting } from "../editing.js";
import { checkBoards } from "./check.js";
import { goToImage } from "./images.js";
import { saveListing } from "./listing.js";
import panel from "./panel.html?raw";
import { AFRESH, isRestricted } from "./problem.js";
import { placeScreen } from "./screen.js";

/** @param {PlacePosition} position */
const modeOf = ({ step, hand }) => (step !== null ? "search" : hand ? "hand" : "solutions");

/** A changed problem has another search, which is watched from its start. @param {PlacePosition} position */
const restarted = ({ step }) => ({ ...AFRESH, step: step === null ? null : 0n });

/** @type {View<PlacePosition>} */
export const placeView = {
  title: "Placements",
  panel,
  fields: {
    piece: {
      show: ({ piece }) => piece,
      read: ({ value }, position) => ({
        ...restarted(position),
        piece: /** @type {Piece} */ (value),
        distinct: false,
      }),
    },
    n: numberField("n", (n, position) => ({
      ...restarted(position),
      n,
      pinned: within(position.pinned, n, n),
      forbidden: within(position.forbidden, n, n),
    })),
    mode: {
      show: modeOf,
      read: ({ value }) => ({ step: value === "search" ? 0n : null, hand: value === "hand" }),
    },
    map: switchField("map"),
    distinct: switchField("distinct", AFRESH),
  },
  actions: {
    image: (position, _naming, { dataset }) => goToImage(position, dataset.columns ?? ""),
    pin: (position, naming) => addTyped("pinned", naming, restarted(position)),
    forbid: (position, naming) => addTyped("forbidden", naming, restarted(position)),
    clear: (position) => change({ ...restarted(position), pinned: [], forbidden: [] }),
    check: () => checkBoards(new Blob([inputById("boards").value])),
    save: (position, _naming, { dataset }) => saveListing(position, dataset.format ?? ""),
  },
  tools: [
    {
      name: "Pin",
      mark: "pinned",
      hint: `${CLICK} a square to pin or unpin a piece.`,
      act: (position, square) => ({
        ...restarted(position),
        pinned: toggled(position.pinned, square),
        forbidden: without(position.forbidden, [square]),
      }),
    },
    {
      name: "Forbid",
      mark: "forbidden",
      hint: `${CLICK} or drag to forbid or allow squares.`,
      act: (position, square) => ({
        ...restarted(position),
        forbidden: toggled(position.forbidden, square),
        pinned: without(position.pinned, [square]),
      }),
      grab: (position, square) =>
        painting("forbidden", square, position.pinned, restarted(position)),
    },
  ],
  hint: replayHint,
  flags(position) {
    const mode = modeOf(position);
    return [
      mode,
      isRestricted(position) && "marked",
      mode !== "search" && "counts",
      mode === "solutions" && position.piece === "queen" && "distinct",
    ];
  },
  layout: ({ n }) => ({ rows: n, cols: n }),
  screen: placeScreen,
};
