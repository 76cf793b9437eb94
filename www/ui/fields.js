/**
 * Ties named inputs to the position.
 * @import { Patch } from "../state/position"
 * @import { Field, Naming } from "../views/view"
 */

import { readNumber } from "../../module/wasm/solver.js";
import { all } from "./dom.js";
import { grouped } from "./format.js";

/** The text last written into each input. @type {WeakMap<Element, string>} */
const written = new WeakMap();

/** The input that holds typing not yet entered. @type {EventTarget | null} */
let typedIn = null;

for (const type of ["input", "change", "focusout"]) {
  addEventListener(
    type,
    ({ target }) => {
      typedIn = type === "input" ? target : null;
    },
    { capture: true },
  );
}

/**
 * Writes `text` into an input, unless that would undo the user's typing: an answer can come at any
 * moment. Refused text stays until there is something new to show.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
export function showText(input, text) {
  const isFocused = input === document.activeElement;
  if (input === typedIn && input.value !== written.get(input)) return;
  if ((isFocused || input.ariaInvalid === "true") && written.get(input) === text) return;
  written.set(input, text);
  input.ariaInvalid = null;
  if (input.value === text) return;
  // If the next key would have replaced all the old text, it replaces all the new.
  const isSelected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
  input.value = text;
  if (isFocused && isSelected) input.select();
}

/**
 * @template P
 * @param {Record<string, Field<P>>} fields
 * @param {P} position
 * @param {Naming} naming
 */
export function showFields(fields, position, naming) {
  for (const input of /** @type {HTMLInputElement[]} */ (all("main [name]"))) {
    const value = fields[input.name]?.show(position, naming);
    if (value === undefined) continue;
    if (input.type === "checkbox") input.checked = value === true;
    else if (input.type === "radio") input.checked = value === input.value;
    else showText(input, String(value));
  }
}

/**
 * A checkbox for one key of the position.
 * @param {string} key
 * @param {Patch} [alongside] what else changes with it
 * @returns {Field<any>}
 */
export const switchField = (key, alongside) => ({
  show: (position) => position[key],
  read: ({ checked }) => ({ ...alongside, [key]: checked }),
});

/**
 * @template P
 * @param {keyof P & string} key
 * @param {(number: bigint, position: P) => Patch} change
 * @returns {Field<P>}
 */
export const numberField = (key, change) => ({
  show(position) {
    const number = /** @type {bigint | null} */ (position[key]);
    const power = String(number).match(/^1(0{6,})$/)?.[1].length;
    return number === null ? "" : power ? `10^${power}` : grouped(number);
  },
  read: ({ value }, position) => change(readNumber(key, value), position),
});

/**
 * @param {string} key
 * @param {Patch} [alongside] what else changes with it
 * @returns {Field<any>}
 */
export const squareField = (key, alongside) => ({
  show: (position, { notation }) => notation.squareName(position[key]),
  read: ({ value }, _position, { notation }) => ({
    ...alongside,
    [key]: notation.readSquare(value),
  }),
});
