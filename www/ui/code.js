/**
 * The code panel: a program in colour, with the lines that ran.
 * @import { ShownProgram } from "../../generated/page.js"
 */

import Prism from "prismjs";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-pascal.js";
import "prismjs/components/prism-python.js";
import { copy, saveFile } from "../share/files.js";
import { all, byId, html, setAttributes } from "./dom.js";
import { word } from "./words.js";

/** The lit lines are kept this many lines from the panel's edges, where there is room. */
const MARGIN_LINES = 1;

export class CodePanel {
  /** @type {ShownProgram | null} */
  #program = null;
  /** What the panel was last scrolled for. */
  #scrolledFor = "";

  /** @param {ShownProgram | null} program */
  show(program) {
    const panel = byId("code");
    if (program?.text !== this.#program?.text) {
      const lines = program?.text.trimEnd().split("\n") ?? [];
      const grammar = Prism.languages[program?.code ?? ""] ?? {};
      const items = lines.map((line) => html("li", {}, ...coloured(Prism.tokenize(line, grammar))));
      panel.firstElementChild?.replaceChildren(...items);
    }
    this.#program = program;
    setAttributes(panel, { "data-code": program?.code });
    for (const [index, line] of all("li", panel).entries()) {
      setAttributes(line, { "aria-current": program?.lit.includes(index) && "step" });
    }
    // Between steps, the reader may scroll as they like.
    const scrolledFor = `${program?.lit} ${program?.text.length} ${panel.clientHeight}`;
    if (scrolledFor !== this.#scrolledFor) reveal(panel, all("[aria-current]", panel));
    this.#scrolledFor = scrolledFor;
  }

  copy() {
    return this.#program && copy(this.#program.text, word("code-copied"));
  }

  save() {
    if (this.#program) saveFile(this.#program.fileName, this.#program.text, "text/plain");
  }
}

/**
 * @param {Prism.TokenStream} tokens
 * @returns {(Node | string)[]}
 */
const coloured = (tokens) =>
  [tokens].flat().map((token) => {
    if (typeof token === "string") return token;
    return html("span", { "data-token": token.type }, ...coloured(token.content));
  });

/**
 * Scrolls the panel, and not the page. It holds still while the lines are in view.
 * @param {HTMLElement} panel
 * @param {HTMLElement[]} lines
 */
function reveal(panel, lines) {
  if (lines.length === 0) return;
  const [first, last] = [lines[0], lines[lines.length - 1]];
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  const margin = MARGIN_LINES * first.offsetHeight;
  if (top - margin >= panel.scrollTop && bottom + margin <= panel.scrollTop + panel.clientHeight)
    return;
  panel.scrollTop = Math.min(top, (top + bottom - panel.clientHeight) / 2);
}
