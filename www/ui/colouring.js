/** Colours a line of a program. It is loaded when the first one is shown. */

import Prism from "prismjs";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-pascal.js";
import "prismjs/components/prism-python.js";
import { html } from "./dom.js";

/** @type {(line: string, code: string) => (Node | string)[]} */
export const colouredLine = (line, code) =>
  coloured(Prism.tokenize(line, Prism.languages[code] ?? {}));

/**
 * @param {Prism.TokenStream} tokens
 * @returns {(Node | string)[]}
 */
const coloured = (tokens) =>
  [tokens].flat().map((token) => {
    if (typeof token === "string") return token;
    return html("span", { "data-token": token.type }, ...coloured(token.content));
  });
