/** The ways to take a position along. @import { App } from "../app.js" */

import { byId, html } from "../ui/dom.js";
import { word } from "../ui/words.js";
import { copy, saveFile } from "./files.js";
import { boardAsPng, boardAsSvg } from "./pictures.js";

/** @type {(app: App, embed: boolean, lesson: boolean) => string} */
const addressOf = ({ page }, embed, lesson) =>
  new URL(page.sharedLink(embed, lesson), location.href).href;

/** @type {(app: App, lesson: boolean) => Promise<void>} */
function copyEmbed(app, lesson) {
  const size = { width: "100%", height: lesson ? 740 : 580 };
  const frame = html("iframe", {
    src: addressOf(app, true, lesson),
    title: document.title,
    ...size,
  });
  frame.style.border = "0";
  return copy(frame.outerHTML, word("embed-copied"));
}

/** @type {Record<string, (app: App) => unknown>} */
export const SHARE_ACTIONS = {
  copyLink: (app) => copy(addressOf(app, false, false), word("link-copied")),
  copyEmbed: (app) => copyEmbed(app, false),
  copyLessonEmbed: (app) => copyEmbed(app, true),
  print: () => print(),
  copyText({ page, boards }) {
    const text = page.boardText(0, boards[0].viewport.window());
    if (!text) throw new Error(word("too-large-to-copy"));
    return copy(text, word("text-copied"));
  },
  saveSvg({ view, boards }) {
    const title = byId("answer").firstChild?.textContent?.trim() ?? "";
    const markup = new XMLSerializer().serializeToString(boardAsSvg(boards[0], title));
    saveFile(`chessboard-${view}.svg`, markup, "image/svg+xml");
  },
  savePng: async ({ view, boards }) =>
    saveFile(`chessboard-${view}.png`, await boardAsPng(boards[0]), "image/png"),
  savePosition: ({ view, page }) =>
    saveFile(`chessboard-${view}.json`, page.positionFile(), "application/json"),
  openPosition: () => byId("position").click(),
};
