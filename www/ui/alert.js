/** The messages that float over the page: refusals, and notices that something was done. */

import { byId, html } from "./dom.js";
import { icon } from "./icons.js";

const NOTICE_MILLISECONDS = 2500;

/** @typedef {{name: string, run: () => void}} Remedy */

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {HTMLElement} toast
 * @param {string} message
 * @param {Remedy} [remedy]
 */
function show(toast, message, remedy) {
  const button = remedy
    ? html("button", { type: "button" }, remedy.name)
    : html("button", { type: "button", class: "icon", "aria-label": "Dismiss" }, icon("close"));
  button.onclick = () => {
    toast.replaceChildren();
    remedy?.run();
  };
  toast.replaceChildren(html("p", {}, message), button);
}

/**
 * @param {unknown} error
 * @param {Remedy} [remedy]
 */
export const showAlert = (error, remedy) => show(byId("alert"), messageOf(error), remedy);

export const clearAlert = () => byId("alert").replaceChildren();

let noticeTimer = 0;

/**
 * @param {string} message
 * @param {Remedy} [remedy] keeps the notice up until it is taken
 */
export function showNotice(message, remedy) {
  const toast = byId("notice");
  show(toast, message, remedy);
  clearTimeout(noticeTimer);
  if (!remedy) noticeTimer = window.setTimeout(() => toast.replaceChildren(), NOTICE_MILLISECONDS);
}

/**
 * Does what the user asked for, and shows any refusal.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    showAlert(error);
  }
}
