/**
 * The board as a picture for a file or for paper, cut to what is in view.
 * @import { App } from "../app.js"
 * @import { Board } from "../board/board.js"
 */

import { canvasPen } from "../board/canvas-pen.js";
import { svgPen } from "../board/svg-pen.js";
import { colour } from "../board/theme.js";
import { byId, html, setAttributes, svg } from "../ui/dom.js";
import { theme } from "../ui/theme.js";
import { word } from "../ui/words.js";

const PNG_DENSITY = 2;
const MARGIN = 8;

/** The board with its labels, and a margin. @param {Board} board */
function boundsOf({ viewport }) {
  const [[x, width], [y, height]] = [viewport.x, viewport.y].map((axis) => {
    const [from, to] = axis.extent();
    const start = Math.floor(from - axis.start - MARGIN);
    return [start, Math.ceil(to) + MARGIN - start];
  });
  return { x, y, width, height };
}

/**
 * @param {Board} board
 * @param {string} title
 */
export function boardAsSvg(board, title, ground = colour("page")) {
  const { x, y, width, height } = boundsOf(board);
  const { picture, pen } = svgPen(width, height);
  setAttributes(picture, { viewBox: `${x} ${y} ${width} ${height}` });
  picture.append(svg("title", {}, title));
  pen.rect(x, y, width, height, ground);
  board.paint(pen);
  return picture;
}

/** A canvas would print blurred, and stretched to the paper's layout. @param {App} app */
export function listenForPrinting({ boards }) {
  theme.addEventListener("print", () => {
    const shown = boards.filter(({ element }) => !element.hidden);
    byId("printed").replaceChildren(
      ...shown.map((board) => boardAsSvg(board, word("board"), "none")),
    );
  });
}

/**
 * @param {Board} board
 * @returns {Promise<Blob>}
 */
export function boardAsPng(board) {
  const { x, y, width, height } = boundsOf(board);
  const [whole, cut] = [html("canvas"), html("canvas")];
  board.paint(canvasPen(whole, board.width, board.height, PNG_DENSITY));
  canvasPen(cut, width, height, PNG_DENSITY).rect(0, 0, width, height, colour("page"));
  cut.getContext("2d")?.drawImage(whole, -x, -y, board.width, board.height);
  return new Promise((resolve, reject) => {
    cut.toBlob((png) => (png ? resolve(png) : reject(new Error(word("png-failed")))));
  });
}
