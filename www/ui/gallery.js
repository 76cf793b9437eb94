/**
 * The gallery's small boards, and the buttons that turn its page.
 * @import { GalleryBoard, GalleryFrame, Page } from "../../generated/page/page.js"
 */

import { thumbnail } from "../board/thumbnail.js";
import { all, byId, fill, html, setAttributes, targetOf } from "./dom.js";
import { reducedMotion } from "./motion.js";
import { theme } from "./theme.js";

const MOVE = { duration: 350, easing: "ease-in-out" };
/** The style sheet makes so few boards larger. */
const FEW = 24;
/** The most squares across at which a piece can be told by its shape. */
const MOST_SHAPES = { few: 10, many: 7 };

export class Gallery {
  #sheet = byId("sheet");
  #revision = -1;
  #nextFrame = 0;
  /** @type {HTMLElement | undefined} */
  #chosen;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    theme.addEventListener("change", () => this.#paint(0, Infinity));
    this.#sheet.onkeydown = (event) => this.#moveFocus(event);
  }

  /** @param {GalleryFrame | null} frame */
  show(frame) {
    const { caption = "", groups = [], previous = null, next = null, revision = -1 } = frame ?? {};
    fill(byId("gallery-caption"), caption);
    for (const [id, action] of Object.entries({ "previous-page": previous, "next-page": next })) {
      const hidden = previous === null && next === null;
      setAttributes(byId(id), { hidden, "data-act": action, "aria-disabled": action === null });
    }
    const boards = groups.flatMap((group) => group.boards);
    const hadFocus = this.#sheet.contains(document.activeElement);
    const isNew = revision !== this.#revision;
    if (isNew) this.#rebuild(groups, boards);
    this.#revision = revision;

    for (const [index, group] of all("[role=group]", this.#sheet).entries()) {
      setAttributes(group, { "aria-label": groups[index].name });
    }
    const buttons = all("button", this.#sheet);
    const chosen = buttons[boards.findIndex((board) => board.isChosen)];
    for (const [index, { name, text, action, isChosen }] of boards.entries()) {
      const button = buttons[index];
      // The gallery is one stop for Tab, and the arrow keys go from board to board.
      const tabindex = button === (chosen ?? buttons[0]) ? 0 : -1;
      setAttributes(button, {
        "aria-label": name,
        title: name,
        "aria-current": isChosen,
        "data-act": action,
        tabindex,
      });
      if (button.children[1].textContent !== text) button.children[1].textContent = text;
    }
    if (isNew && hadFocus) (chosen ?? buttons[0])?.focus({ preventScroll: true });
    if (chosen && chosen !== this.#chosen) this.#reveal(chosen);
    this.#chosen = chosen;
  }

  /**
   * The boards that a new mark leaves slide to their new places.
   * @param {GalleryFrame["groups"]} groups
   * @param {GalleryBoard[]} boards
   */
  #rebuild(groups, boards) {
    const before = new Map(
      all("button", this.#sheet).map((button) => [
        button.dataset.key,
        button.getBoundingClientRect(),
      ]),
    );
    /** @param {GalleryBoard} board */
    const button = ({ key }) =>
      html("button", { type: "button", "data-key": key }, html("i"), html("span"));
    const made = groups.map(({ name, boards }) =>
      html("div", { role: name && "group" }, ...boards.map(button)),
    );
    this.#sheet.replaceChildren(...made);
    this.#sheet.classList.toggle("few", boards.length <= FEW);
    this.#sheet.style.setProperty("--letters", `${boards.at(-1)?.text.length ?? 0}`);
    this.#paint(0, FEW);
    if (reducedMotion.matches) return;
    const staying = all("button", this.#sheet).filter(({ dataset }) => before.has(dataset.key));
    for (const [index, to] of staying.map((button) => button.getBoundingClientRect()).entries()) {
      const from = before.get(staying[index].dataset.key) ?? to;
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      staying[index].animate({ transform: [start, "none"] }, MOVE);
    }
  }

  /**
   * Paints so many boards in each frame. Until its turn, a board has an empty picture of the right size.
   * @param {number} first
   * @param {number} count
   */
  #paint(first, count) {
    cancelAnimationFrame(this.#nextFrame);
    const buttons = all("button", this.#sheet);
    const mostShapes = buttons.length <= FEW ? MOST_SHAPES.few : MOST_SHAPES.many;
    for (const [index, { children }] of buttons.entries()) {
      const picture = index >= first && index < first + count && this.page.galleryPicture(index);
      if (picture) children[0].replaceWith(thumbnail(picture, mostShapes));
      else if (first === 0) children[0].replaceWith(buttons[0].children[0].cloneNode());
    }
    if (first + count < buttons.length)
      this.#nextFrame = requestAnimationFrame(() => this.#paint(first + count, count));
  }

  /** Scrolls the sheet, and not the page. @param {HTMLElement} button */
  #reveal({ offsetTop, offsetHeight }) {
    const sheet = this.#sheet;
    sheet.scrollTop = Math.min(
      offsetTop,
      Math.max(sheet.scrollTop, offsetTop + offsetHeight - sheet.clientHeight),
    );
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const [buttons, from] = [all("button", this.#sheet), targetOf(event, "button")];
    if (!from) return;
    const index = buttons.indexOf(from);
    const inColumn = buttons.filter(({ offsetLeft }) => offsetLeft === from.offsetLeft);
    const to = {
      ArrowLeft: buttons[index - 1] ?? from,
      ArrowRight: buttons[index + 1] ?? from,
      ArrowUp: inColumn[inColumn.indexOf(from) - 1] ?? from,
      ArrowDown: inColumn[inColumn.indexOf(from) + 1] ?? from,
      Home: buttons[0],
      End: buttons.at(-1),
    }[event.key];
    if (!to) return;
    event.preventDefault();
    to.focus();
  }
}
