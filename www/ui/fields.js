/** Writes the position into the named inputs. */

import { all, targetOf } from "./dom.js";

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
 * Has `submit` take what is typed in an input. Refused text stays there, marked, for as long as it has the
 * focus, and Enter submits it again: it may have become valid, and the browser sees no change in it.
 * Nothing else tells the board's size, so that returns at once.
 * @param {string} selector
 * @param {(input: HTMLInputElement) => boolean} submit says whether the text was accepted
 */
export function onEntry(selector, submit) {
  /** @param {Event} event */
  const enter = (event) => {
    const input = /** @type {HTMLInputElement | null} */ (targetOf(event, selector));
    if (!input) return;
    const isAccepted = submit(input);
    if (input.type !== "text") return;
    input.ariaInvalid = isAccepted ? null : "true";
    if (input.closest(".setup") || input !== document.activeElement) dropRefusedText(input);
  };
  addEventListener("focusout", (event) => dropRefusedText(targetOf(event, selector)));
  addEventListener("change", enter);
  addEventListener("keydown", (event) => {
    const isRefusedText = targetOf(event, "[aria-invalid]") && event.target !== typedIn;
    if (event.key === "Enter" && isRefusedText) enter(event);
  });
}

/** @param {Element | null} input */
function dropRefusedText(input) {
  if (!(input instanceof HTMLInputElement && input.ariaInvalid)) return;
  input.ariaInvalid = null;
  input.value = written.get(input) ?? "";
  if (input === document.activeElement) input.select();
}

/** Lets the next text replace what has been typed. */
export function forgetTyping() {
  typedIn = null;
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

/** @param {Record<string, string | undefined>} fields the text for each name */
export function showFields(fields) {
  for (const input of /** @type {HTMLInputElement[]} */ (all("[name]", document.body))) {
    const text = fields[input.name];
    if (text === undefined) continue;
    if (input.type === "checkbox") input.checked = text === "1";
    else if (input.type === "radio") input.checked = text === input.value;
    else if (input.type === "select-one") input.value = text;
    else showText(input, text);
  }
}
