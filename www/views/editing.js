/**
 * Edits that the views share: dragging a piece, painting squares, and typing lists of them.
 * @import { Drag } from "../board/board.js"
 * @import { Patch, Square } from "../state/position"
 * @import { Naming } from "./view"
 */

import { includes, without } from "../state/squares.js";
import { change, position } from "../state/store.js";
import { inputById } from "../ui/dom.js";

/** A list of the position as it is now, which a drag changes as it goes. @param {string} key */
const listAt = (key) => /** @type {Square[]} */ (Reflect.get(position, key) ?? []);

/**
 * Changes the position as a drag goes on. All its changes undo as one.
 * @param {(entered: Square[]) => Patch | undefined} patchFor
 * @returns {Drag}
 */
function dragging(patchFor) {
  const { view } = position;
  let continues = false;
  return (entered) => {
    const patch = position.view === view && patchFor(entered);
    if (patch && change(patch, continues)) continues = true;
  };
}

/**
 * Moves the square under `key`, passing over blocked squares.
 * @param {string} key
 * @param {Patch} [alongside] what else changes with it
 */
export const moving = (key, alongside) =>
  dragging((entered) => {
    const square = entered.findLast((square) => !includes(listAt("blocked"), square));
    return square && { ...alongside, [key]: square };
  });

/**
 * Adds squares to the list under `key`, or takes them out if the stroke began on one of its own.
 * @param {string} key
 * @param {Square} first
 * @param {Square[]} spared
 * @param {Patch} [alongside]
 */
export function painting(key, first, spared, alongside) {
  const isErasing = includes(listAt(key), first);
  return dragging((entered) => {
    const stroke = without([first, ...entered], spared);
    const rest = without(listAt(key), stroke);
    return { ...alongside, [key]: isErasing ? rest : rest.concat(stroke) };
  });
}

/**
 * Adds the squares in the panel's box to the list under `key`. Refused text stays in the box.
 * @param {string} key
 * @param {Naming} naming
 * @param {Patch} [alongside]
 */
export function addTyped(key, { notation }, alongside) {
  const box = inputById("squares");
  const squares = listAt(key).concat(notation.readSquares(box.value));
  if (change({ ...alongside, [key]: squares })) box.value = "";
}
