/**
 * Check's box. It is a plain one until it holds a program, and from then on an editor. Each view has its
 * own text, which lasts as long as the tab.
 * @import { Report } from "../../generated/page/page.js"
 * @import { App } from "../app.js"
 * @import { Editor } from "./editor.js"
 */

import { inputById, targetOf } from "./dom.js";
import { drafts } from "./storage.js";

/** The page is told the text once typing has paused for so long. */
const PAUSE_MILLISECONDS = 300;

export class Box {
  #view = "";
  /** Storage may be refused, or full. @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Map<string, Editor | "loading">} */
  #editors = new Map();
  #timer = 0;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    addEventListener(
      "input",
      (event) => targetOf(event, "textarea#boards") && this.#edited(inputById("boards").value),
    );
  }

  /** Tells the page the text as it is now, and gives it. */
  settle() {
    clearTimeout(this.#timer);
    const text = this.#textOf(this.#view);
    if (this.app.view === this.#view) this.app.send({ draft: { text } });
    return text;
  }

  /** @type {(view: string, text: string) => void} */
  fill(view, text) {
    this.#keep(view, text);
    // A view that is not on show gets its text when it is entered.
    if (view === this.#view && view === this.app.view) this.#open();
    else if (view === this.#view) this.#view = "";
  }

  /** For when the panel of a view in Check is on show. @param {string} view */
  enter(view) {
    if (view === this.#view) return;
    this.#view = view;
    this.#open();
  }

  /** @param {Report["editor"]} program */
  async show(program) {
    const [view, editor] = [this.#view, this.#editors.get(this.#view)];
    if (editor instanceof Object) editor.show(program);
    if (editor || !program) return;
    const plain = inputById("boards");
    this.#editors.set(view, "loading");
    try {
      const { Editor } = await import("./editor.js");
      this.#editors.set(view, new Editor(plain, (text) => this.#edited(text)));
      this.app.redraw();
    } catch (error) {
      // The plain box still serves.
      console.warn(error);
    }
  }

  /** @param {string} view */
  #textOf = (view) => this.#texts.get(view) ?? drafts.get(view) ?? "";

  /** @type {(view: string, text: string) => void} */
  #keep(view, text) {
    this.#texts.set(view, text);
    drafts.set(view, text);
  }

  /** Shows the view's text, and tells the page. */
  #open() {
    const [text, editor] = [this.#textOf(this.#view), this.#editors.get(this.#view)];
    if (editor instanceof Object) editor.replace(text);
    else inputById("boards").value = text;
    this.settle();
  }

  /** @param {string} text */
  #edited(text) {
    this.#keep(this.#view, text);
    this.app.send("retype");
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.settle(), PAUSE_MILLISECONDS);
  }
}
