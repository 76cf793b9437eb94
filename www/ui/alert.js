/** The messages that float over the page: refusals, offers, and notices that something was done. */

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
 * @param {boolean} [isDismissible] without taking its remedy
 */
function show(toast, message, remedy, isDismissible = true) {
  const take = remedy && html("button", { type: "button" }, remedy.name);
  const dismiss = html(
    "button",
    { type: "button", class: "icon", "aria-label": "Dismiss" },
    icon("close"),
  );
  dismiss.onclick = () => toast.replaceChildren();
  take?.addEventListener("click", () => {
    toast.replaceChildren();
    remedy?.run();
  });
  toast.replaceChildren(html("p", {}, message), take ?? "", isDismissible ? dismiss : "");
}

/**
 * @param {unknown} error
 * @param {Remedy} [remedy]
 */
export const showAlert = (error, remedy) => show(byId("alert"), messageOf(error), remedy, !remedy);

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
    showAlert(error);
  }
}
