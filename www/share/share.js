/** The ways to take a position along. */

import { board, shown } from "../stage/stage.js";
import { fitsInAddress } from "../state/history.js";
import { writeLink } from "../state/link.js";
import { link, position } from "../state/store.js";
import { html } from "../ui/dom.js";
import { chooseFile, copy, saveFile } from "./files.js";
import { openFile } from "./opening.js";
import { boardAsPng, boardAsSvg } from "./pictures.js";
import { writePositionFile } from "./position-file.js";
import { boardAsText } from "./text.js";

/** @param {string} hash */
function addressOf(hash) {
  if (!fitsInAddress(hash)) {
    throw new Error(
      "This position is too large for a link. Use Save position, and share the file.",
    );
  }
  return new URL(hash, location.href).href;
}

/** @param {string} extension */
const fileName = (extension) => `chessboard-${position.view}.${extension}`;

export const SHARE_ACTIONS = {
  copyLink: () => copy("Link", addressOf(link)),
  copyEmbed() {
    const src = addressOf(writeLink({ ...position, embed: true }));
    const frame = html("iframe", { src, title: document.title, width: 560, height: 680 });
    return copy("Embed code", frame.outerHTML);
  },
  copyText() {
    const text = boardAsText(board) ?? shown?.asText?.();
    if (!text) throw new Error("Too many squares are in view to copy as text. Zoom in first.");
    return copy("Board", text);
  },
  saveSvg: () => saveFile(fileName("svg"), boardAsSvg(board, shown?.answer ?? ""), "image/svg+xml"),
  savePng: async () => saveFile(fileName("png"), await boardAsPng(board), "image/png"),
  savePosition: () => saveFile(fileName("json"), writePositionFile(link), "application/json"),
  openFile: async () => openFile(await chooseFile()),
};
