/**
 * Checks the user's own output.
 * @import { Finding, Verdict } from "../../solver/tasks"
 * @import { Piece } from "../../state/position"
 */

import { checkTextSize } from "../../../module/wasm/solver.js";
import { perform } from "../../solver/inquiry.js";
import { writeLink } from "../../state/link.js";
import { link, openLink, position } from "../../state/store.js";
import { byId } from "../../ui/dom.js";

/**
 * @typedef {object} Check
 * @property {Verdict} verdict
 * @property {string} link the position that it opened
 * @property {boolean} isOnShow until the user moves on from there
 */

/** @type {Check | undefined} */
let last;
let checksBegun = 0;

/**
 * Puts one board on the board as pins; for a listing, the first that is wrong or missing.
 * @param {Blob} text
 */
export async function checkBoards(text) {
  // Whatever becomes of this text, the verdict on another must not seem to be about it.
  last = undefined;
  checkTextSize(text.size);
  const check = ++checksBegun;
  const piece = position.view === "place" ? position.piece : "queen";
  const args = /** @type {[Uint8Array, Piece]} */ ([
    new Uint8Array(await text.arrayBuffer()),
    piece,
  ]);
  const verdict = await perform(
    "checkListing",
    args,
    { label: "Checking" },
    () => check === checksBegun,
  );
  if (!verdict) return;
  const { first, boards, invalid, duplicate, missing } = verdict;
  const shown =
    boards === 1 ? first : (invalid ?? duplicate ?? missing ?? { ...first, pieces: [] });
  if (!openLink(linkTo(verdict.piece, shown))) return;
  last = { verdict, link, isOnShow: true };
  // The panel is there once the page has drawn the new position.
  requestAnimationFrame(() => byId("checker")?.setAttribute("open", ""));
}

export function lastCheck() {
  if (last && link !== last.link) last.isOnShow = false;
  return last;
}

/**
 * @param {Piece} piece
 * @param {Finding} board
 */
export function linkTo(piece, { number, line, n, pieces, forbidden }) {
  // A missing solution is shown by its number, so that its neighbours are a step away.
  const isNumbered = line === null && number > 0;
  const { labels, present, embed } = position;
  return writeLink({
    view: "place",
    piece,
    n: BigInt(n),
    solution: isNumbered ? BigInt(number) : 1n,
    pinned: isNumbered ? [] : pieces,
    forbidden,
    labels,
    present,
    embed,
  });
}
