/**
 * Puts a verdict on a listing into words.
 * @import { Finding, Verdict } from "../../solver/tasks"
 * @import { Screen } from "../view"
 */

import { listed } from "../../board/layers.js";
import { thumbnail } from "../../board/thumbnail.js";
import { namingOf, relabelled } from "../../state/naming.js";
import { position } from "../../state/store.js";
import { html } from "../../ui/dom.js";
import { brief, counted, grouped } from "../../ui/format.js";
import { linkTo } from "./check.js";

/**
 * While the board that a listing opened is on show, the answer is the verdict.
 * @param {import("./check.js").Check | undefined} check
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withVerdict(check, screen) {
  if (!check) return screen;
  const { verdict, isOnShow } = check;
  const findings = verdict.boards > 1 ? findingsOf(verdict) : [];
  const [answer, summary] = summarise(
    verdict,
    isOnShow && !verdict.invalid && !verdict.duplicate ? screen.count : undefined,
  );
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
  if (!isOnShow || verdict.boards === 1) return { ...screen, parts };
  const shown =
    findings.length > 0 && `The board shows ${findings.length > 1 ? "the first of these" : "it"}.`;
  const counting =
    verdict.assumed.firstColumn === 0 && "Its columns were counted from 0, since it has a 0.";
  return {
    ...screen,
    parts,
    answer,
    details: [summary, ...findings.map(([, text]) => text), shown, counting],
  };
}

/**
 * @param {Verdict} verdict
 * @param {bigint | undefined} total
 */
function summarise({ piece, boards, first, invalid, duplicate, missing, inOrder }, total) {
  const puzzle = counted(first.n, piece);
  if (boards === 1)
    return ["One board, loaded as pins", `It has ${counted(first.pieces.length, piece)}.`];
  const read = `It has ${counted(boards, "board")} for ${puzzle}.`;
  if (invalid || duplicate) return ["The listing has mistakes", read];
  const share =
    missing?.number &&
    total &&
    `It has ${grouped(boards)} of the ${brief(total)} solutions for ${puzzle}.`;
  if (missing) return ["The listing is incomplete", share || read];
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
  if (invalid) {
    const side = BigInt(invalid.n);
    const fault = relabelled(invalid.fault, namingOf({ rows: side, cols: side }, position.labels));
    findings.push([invalid, `${place(invalid)} is invalid: ${fault}.`]);
  }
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
