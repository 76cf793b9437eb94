/**
 * Opens what is dropped, pasted or chosen: a saved position, or boards to check.
 * @import { App } from "../app.js"
 */

import { showAlert } from "../ui/alert.js";
import { inputById, isInText, targetOf } from "../ui/dom.js";
import { word } from "../ui/words.js";
import { readText } from "./files.js";

/** A text box would freeze the page while it laid out more than this. */
const LONGEST_IN_A_BOX = 100_000;

/**
 * @param {App} app
 * @param {Blob} file
 */
export async function openFile({ page, redraw }, file) {
  if (page.hasRoomFor(file.size)) {
    const text = await readText(file);
    if (text === null) showAlert(word("file-unreadable"));
    else page.openFile(text, performance.now());
  }
  redraw();
}

/** @param {App} app */
export function listenForFiles(app) {
  // It stays in the document, since iOS Safari may discard a loose input while its chooser is open.
  const chooser = inputById("file");
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) openFile(app, file);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const text = app.view === "place" && !isInText(event) && event.dataTransfer?.getData("text");
    const file = event.dataTransfer?.files[0] ?? (text && new Blob([text]));
    if (file || !isInText(event)) event.preventDefault();
    if (file) openFile(app, file);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isForChecker = targetOf(event, "#boards")
      ? text.length > LONGEST_IN_A_BOX
      : !isInText(event);
    if (app.view !== "place" || !text || !isForChecker) return;
    event.preventDefault();
    openFile(app, new Blob([text]));
  });
}
