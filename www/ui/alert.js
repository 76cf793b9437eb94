/** The messages that float over the page: refusals, offers, and notices that something was done. */

import { byId, html } from "./dom.js";
import { icon } from "./icons.js";
import { word } from "./words.js";

const NOTICE_MILLISECONDS = 2500;

/** @typedef {{name: string, run: () => void}} Remedy */

/**
 * @param {HTMLElement} toast
 * @param {string} message
 * @param {Remedy} [remedy]
 * @param {boolean} [isDismissible] without taking its remedy
 */
function show(toast, message, remedy, isDismissible = true) {
  const take = remedy && html("button", { type: "button" }, remedy.name);
  const label = { "data-label": "dismiss", "aria-label": word("dismiss") };
  const dismiss = html("button", { type: "button", class: "icon", ...label }, icon("close"));
  dismiss.onclick = () => toast.replaceChildren();
  take?.addEventListener("click", () => {
    toast.replaceChildren();
    remedy?.run();
  });
  toast.replaceChildren(html("p", {}, message), take ?? "", isDismissible ? dismiss : "");
}

/**
 * @param {string} message
 * @param {Remedy} [remedy]
 */
export const showAlert = (message, remedy) => show(byId("alert"), message, remedy, !remedy);

export const clearAlert = () => byId("alert").replaceChildren();

/**
 * @param {string} message
 * @param {Remedy} remedy
 */
export const showOffer = (message, remedy) => show(byId("offer"), message, remedy);

let noticeTimer = 0;

/** @param {string} message */
export function showNotice(message) {
  const toast = byId("notice");
  show(toast, message);
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => toast.replaceChildren(), NOTICE_MILLISECONDS);
}

/**
 * Does what the user asked for, and shows any refusal.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    showAlert(error instanceof Error ? error.message : String(error));
  }
}
