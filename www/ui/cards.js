/**
 * A card for each piece of slow work: its progress, and buttons to start and stop it.
 * @import { Card } from "../../generated/page.js"
 * @import { App } from "../app.js"
 */

import { byId, fill, html, setAttributes } from "./dom.js";
import { word } from "./words.js";

export class Cards {
  /** Each card keeps its element, and so its focus. @type {Map<number, HTMLElement>} */
  #elements = new Map();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** @param {Card[]} cards */
  show(cards) {
    for (const [id, element] of this.#elements) {
      if (cards.some((card) => card.id === id)) continue;
      element.remove();
      this.#elements.delete(id);
    }
    for (const { id, name, text, toggle, isWaiting, done } of cards) {
      const [status, bar, toggler, canceller] = (this.#elements.get(id) ?? this.#add(id)).children;
      fill(status, text);
      fill(toggler, toggle);
      fill(canceller, word("cancel"));
      setAttributes(bar, { hidden: isWaiting, "aria-label": name, value: done });
      setAttributes(canceller, { hidden: isWaiting });
    }
  }

  /** @param {number} id */
  #add(id) {
    const toggler = html("button", { type: "button" });
    const canceller = html("button", { type: "button" });
    toggler.onclick = () => this.app.send({ toggleWork: { id } });
    canceller.onclick = () => {
      toggler.focus();
      this.app.send({ cancelWork: { id } });
    };
    const element = html("div", { class: "job" }, html("p"), html("progress"), toggler, canceller);
    this.#elements.set(id, element);
    return byId("jobs").appendChild(element);
  }
}
