/** Opens what is dropped, pasted or chosen: a saved position, or boards to check. */

import { checkTextSize } from "../../module/wasm/solver.js";
import { openLink, position } from "../state/store.js";
import { attempt } from "../ui/alert.js";
import { isInText, targetOf } from "../ui/dom.js";
import { checkBoards } from "../views/place/check.js";
import { readPositionFile } from "./position-file.js";

/** A text box would freeze the page while it laid out more than this. */
const LONGEST_IN_A_BOX = 100_000;

/** @param {Blob} file */
export async function openFile(file) {
  checkTextSize(file.size);
  const link = await readPositionFile(file);
  if (link === null) await checkBoards(file);
  else openLink(link);
}

export function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const text =
      position.view === "place" && !isInText(event) && event.dataTransfer?.getData("text");
    const file = event.dataTransfer?.files[0] ?? (text && new Blob([text]));
    if (file || !isInText(event)) event.preventDefault();
    if (file) attempt(() => openFile(file));
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isForChecker = targetOf(event, "#boards")
      ? text.length > LONGEST_IN_A_BOX
      : !isInText(event);
    if (position.view !== "place" || !text || !isForChecker) return;
    event.preventDefault();
    attempt(() => openFile(new Blob([text])));
  });
}
