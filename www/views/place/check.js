/**
 * Checks the user's own output, and reports on it.
 * @import { Finding, Verdict } from "../../solver/tasks"
 * @import { Piece } from "../../state/position"
 * @import { Screen } from "../view"
 */

import { checkTextSize } from "../../../module/wasm/solver.js";
import { listed } from "../../board/layers.js";
import { thumbnail } from "../../board/thumbnail.js";
import { perform } from "../../solver/inquiry.js";
import { writeLink } from "../../state/link.js";
import { link, open, position } from "../../state/store.js";
import { byId, html } from "../../ui/dom.js";
import { counted, grouped } from "../../ui/format.js";

/** The last verdict, and the link that it opened. @type {{verdict: Verdict, link: string} | undefined} */
let last;
let checksBegun = 0;

/**
 * Puts one board on the board as pins; for a listing, the first that is wrong or missing.
 * @param {Blob} text
 */
export async function checkBoards(text) {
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
  if (!open(linkTo(verdict.piece, shown))) return;
  last = { verdict, link };
  // The panel is there once the page has drawn the new position.
  requestAnimationFrame(() => byId("checker")?.setAttribute("open", ""));
}

/**
 * While the board that a listing opened is on show, the answer is the verdict.
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withVerdict(screen) {
  if (!last) return screen;
  const { verdict } = last;
  const findings = verdict.boards > 1 ? findingsOf(verdict) : [];
  const [answer, summary] = summarise(verdict);
  const report = [
    html("p", {}, html("strong", {}, `${answer}. `), summary),
    ...findings.map(([finding, text]) => {
      const side = BigInt(finding.n);
      const layers = [
        listed("forbidden", finding.forbidden),
        listed(verdict.piece, finding.pieces),
      ];
      return html(
        "a",
        { href: linkTo(verdict.piece, finding) },
        thumbnail({ rows: side, cols: side, layers }),
        text,
      );
    }),
    html("p", { class: "small" }, assumptionsOf(verdict)),
  ];
  const parts = { ...screen.parts, verdict: report };
  if (link !== last.link || verdict.boards === 1) return { ...screen, parts };
  const details = findings.length > 0 ? findings.map(([, text]) => text) : [summary];
  return {
    ...screen,
    parts,
    answer,
    details: [
      ...details,
      findings.length > 0 &&
        `The board shows ${findings.length > 1 ? "the first of these" : "it"}.`,
    ],
  };
}

/**
 * @param {Piece} piece
 * @param {Finding} board
 */
function linkTo(piece, { n, pieces, forbidden }) {
  const { labels, present, embed } = position;
  return writeLink({
    view: "place",
    piece,
    n: BigInt(n),
    pinned: pieces,
    forbidden,
    labels,
    present,
    embed,
  });
}

/** @param {Verdict} verdict */
function summarise({ piece, boards, first, invalid, duplicate, missing, inOrder }) {
  const puzzle = counted(first.n, piece);
  if (boards === 1)
    return ["One board, loaded as pins", `It has ${counted(first.pieces.length, piece)}.`];
  const read = `It has ${counted(boards, "board")} for ${puzzle}.`;
  if (invalid || duplicate) return ["The listing has mistakes", read];
  if (missing) return ["The listing is incomplete", read];
  const order = inOrder ? "in order" : "though in another order than backtracking finds them";
  return [
    "Complete and right",
    `The listing has all ${grouped(boards)} solutions for ${puzzle}, ${order}.`,
  ];
}

/**
 * @param {Verdict} verdict
 * @returns {[Finding, string][]}
 */
function findingsOf({ invalid, duplicate, missing }) {
  /** @type {[Finding, string][]} */
  const findings = [];
  /** @param {Finding} finding */
  const place = ({ number, line }) => `Board ${grouped(number)}, on line ${line},`;
  if (invalid) findings.push([invalid, `${place(invalid)} is invalid: ${invalid.fault}.`]);
  if (duplicate)
    findings.push([duplicate, `${place(duplicate)} is a duplicate: ${duplicate.fault}.`]);
  if (missing?.number) findings.push([missing, `Solution ${grouped(missing.number)} is missing.`]);
  else if (missing) findings.push([missing, "Some solution, unnumbered, is missing."]);
  return findings;
}

/** @param {Verdict} verdict */
function assumptionsOf({ piece, assumed }) {
  const pieces = assumed.piece
    ? `Its letters stand for ${piece}s.`
    : `It names no piece, so it was read as ${piece}s.`;
  return assumed.firstColumn === null
    ? pieces
    : `${pieces} Columns were counted from ${assumed.firstColumn}.`;
}
