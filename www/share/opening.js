/**
 * Opens what is dropped, pasted or chosen: a saved position, or output to check.
 * @import { App } from "../app.js"
 * @import { Named, Uploads } from "../../module/uploads.js"
 */

import { showAlert } from "../ui/alert.js";
import { inputById, isInText, targetOf } from "../ui/dom.js";
import { word } from "../ui/words.js";
import { readText } from "./files.js";

/** A text box would freeze the page while it laid out more than this. */
const LONGEST_IN_A_BOX = 100_000;

/** Only the latest opening counts, however long an earlier one takes to read. */
let openings = 0;

/**
 * @param {Uploads} uploads
 * @param {Named | FileSystemEntry} item
 * @returns {Promise<void>}
 */
async function add(uploads, item) {
  if ("blob" in item) return uploads.leavesOut(item.name) ? undefined : uploads.add(item);
  const name = item.fullPath.slice(1);
  if (uploads.leavesOut(name)) return;
  if (item.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (item);
    return uploads.add({ name, blob: await new Promise(file.file.bind(file)) });
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
  // A folder's entries come in batches, and an empty one ends them.
  while (uploads.hasRoom) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (batch.length === 0) return;
    for (const child of batch) await add(uploads, child);
  }
}

/**
 * @param {App} app
 * @param {(Named | FileSystemEntry)[]} items
 */
async function open({ page, redraw }, items) {
  const opening = ++openings;
  const loaded = await import("../../module/uploads.js").catch(() => null);
  if (!loaded) return showAlert(word("load-failed"));
  const uploads = new loaded.Uploads(page, readText);
  for (const item of items) {
    try {
      await add(uploads, item);
    } catch {
      const reason = /\.zip$/i.test(item.name) ? word("zip-unreadable") : word("file-unreadable");
      return showAlert(`${item.name}: ${reason}`);
    }
  }
  const files = await uploads.read();
  if (files && opening === openings) page.openFiles(files.sort(loaded.byName), uploads.hidden);
  redraw();
}

/** @type {(app: App, text: string) => Promise<void>} */
export const openText = (app, text) => open(app, [{ name: "", blob: new Blob([text]) }]);

/** @param {File} file */
const named = (file) => ({ name: file.webkitRelativePath || file.name, blob: file });

/** @type {(item: DataTransferItem) => (Named | FileSystemEntry)[]} */
function dropped(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return [entry];
  return file ? [named(file)] : [];
}

/** @param {App} app */
export function listenForFiles(app) {
  // They stay in the document, since iOS Safari may discard a loose input while its chooser is open.
  for (const chooser of ["file", "folder"].map(inputById)) {
    chooser.onchange = () => {
      const files = [...(chooser.files ?? [])].map(named);
      chooser.value = "";
      if (files.length > 0) open(app, files);
    };
  }
  const takesText = () => app.view === "place" || document.documentElement.matches(".check");
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].flatMap(dropped);
    const text = takesText() && !isInText(event) && event.dataTransfer?.getData("text");
    if (items.length > 0 || !isInText(event)) event.preventDefault();
    if (items.length > 0) open(app, items);
    else if (text) openText(app, text);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isForChecker = targetOf(event, "#boards")
      ? text.length > LONGEST_IN_A_BOX
      : !isInText(event);
    if (!takesText() || !text || !isForChecker) return;
    event.preventDefault();
    openText(app, text);
  });
}
