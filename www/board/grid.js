/**
 * The board as screen readers and keyboards meet it: a grid of named cells over the picture.
 * @import { Square } from "../../generated/page.js"
 * @import { Axis } from "./axis.js"
 * @import { Source } from "./board.js"
 * @import { Viewport } from "./viewport.js"
 */

import { html, setAttributes } from "../ui/dom.js";
import { word } from "../ui/words.js";

/** With more squares than this in view, only the cursor's is a cell. */
const MOST_CELLS = 1024;

export class Grid {
  element = html("div", {
    role: "grid",
    class: "grid",
    "data-label": "board",
    "aria-label": word("board"),
  });
  /** @type {Square} */
  #corner = [1n, 1n];

  /**
   * @param {Source} source
   * @param {Viewport} viewport
   * @param {Square} cursor
   */
  update(source, viewport, cursor) {
    const inView = viewport.window();
    const window =
      inView.rows * inView.cols <= MOST_CELLS ? inView : { corner: cursor, rows: 1, cols: 1 };
    const { corner, rows, cols } = window;
    const hadFocus = this.element.contains(document.activeElement);
    this.#corner = corner;

    const down = tracks(viewport.y, corner[0], rows);
    const across = tracks(viewport.x, corner[1], cols);
    const { style } = this.element;
    Object.assign(style, { top: down.start, left: across.start, gridTemplateRows: down.sizes });
    style.setProperty("--columns", across.sizes);

    const names = source.cellNames(window);
    const [cursorDown, cursorRight] = cursor.map((part, axis) => Number(part - corner[axis]));
    for (const [down, row] of resized(this.element, rows, "row").entries()) {
      for (const [right, cell] of resized(row, cols, "gridcell").entries()) {
        const isCursor = down === cursorDown && right === cursorRight;
        setAttributes(cell, {
          "aria-label": names[down * cols + right],
          tabindex: isCursor ? 0 : -1,
        });
      }
    }
    if (hadFocus) this.focus();
  }

  focus() {
    const cell = /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0']"));
    cell?.focus({ preventScroll: true });
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Square | null}
   */
  squareOf(target) {
    if (!(target instanceof Element && target.matches("[role=gridcell]"))) return null;
    /** @param {Element | null} element */
    const indexOf = (element) =>
      BigInt([...(element?.parentElement?.children ?? [])].indexOf(element ?? target));
    return [this.#corner[0] + indexOf(target.parentElement), this.#corner[1] + indexOf(target)];
  }
}

/**
 * Where `count` squares begin, and their sizes once cut to the view.
 * @param {Axis} axis
 * @param {bigint} first
 * @param {number} count
 */
function tracks(axis, first, count) {
  const [from, to] = axis.extent();
  const edges = Array.from({ length: count + 1 }, (_, index) =>
    Math.max(from, Math.min(to, axis.pixelOf(first + BigInt(index)))),
  );
  const sizes = edges.slice(1).map((edge, index) => `${(edge - edges[index]).toFixed(3)}px`);
  return { start: `${edges[0]}px`, sizes: sizes.join(" ") };
}

/**
 * Gives `parent` just `count` children, keeping those it has.
 * @param {Element} parent
 * @param {number} count
 * @param {string} role
 */
function resized(parent, count, role) {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(html("div", { role }));
  return [...parent.children];
}
