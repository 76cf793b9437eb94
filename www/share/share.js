/** The ways to take a position along. @import { App } from "../app.js" */

import { byId, html } from "../ui/dom.js";
import { word } from "../ui/words.js";
import { chooseFile, copy, saveFile } from "./files.js";
import { openFile } from "./opening.js";
import { boardAsPng, boardAsSvg } from "./pictures.js";

/** @type {(app: App, isEmbedded: boolean) => string} */
const addressOf = ({ page }, isEmbedded) =>
  new URL(page.sharedLink(isEmbedded), location.href).href;

/** @type {Record<string, (app: App) => unknown>} */
export const SHARE_ACTIONS = {
  copyLink: (app) => copy(addressOf(app, false), word("link-copied")),
  copyEmbed(app) {
    const src = addressOf(app, true);
    const frame = html("iframe", { src, title: document.title, width: 560, height: 680 });
    return copy(frame.outerHTML, word("embed-copied"));
  },
  copyText({ page, boards }) {
    const text = page.boardText(0, boards[0].viewport.window());
    if (!text) throw new Error(word("too-large-to-copy"));
    return copy(text, word("text-copied"));
  },
  saveSvg({ view, boards }) {
    const title = byId("answer").firstChild?.textContent?.trim() ?? "";
    saveFile(`chessboard-${view}.svg`, boardAsSvg(boards[0], title), "image/svg+xml");
  },
  savePng: async ({ view, boards }) =>
    saveFile(`chessboard-${view}.png`, await boardAsPng(boards[0]), "image/png"),
  savePosition: ({ view, page }) =>
    saveFile(`chessboard-${view}.json`, page.positionFile(), "application/json"),
  openFile: async (app) => openFile(app, await chooseFile()),
};
