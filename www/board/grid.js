/**
 * The board as screen readers and keyboards meet it: a grid of named cells over the picture. A cell
 * stands for one square all its life, so the cursor moves by moving the focus, which is announced.
 * @import { Square } from "../../generated/page/page.js"
 * @import { Axis } from "./axis.js"
 * @import { Source } from "./board.js"
 * @import { Viewport } from "./viewport.js"
 */

import { html, setAttributes } from "../ui/dom.js";
import { word } from "../ui/words.js";

/** With more squares than this in view, only the cursor's is a cell. */
const MOST_CELLS = 1024;
/** Browsers hand indexes to screen readers as 32-bit numbers. */
const MOST_INDEXED = 2 ** 31 - 1;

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
    const [goneDown, goneRight] = corner.map((part, axis) => Number(part - this.#corner[axis]));
    this.#corner = corner;

    const down = tracks(viewport.y, corner[0], rows);
    const across = tracks(viewport.x, corner[1], cols);
    const { style } = this.element;
    Object.assign(style, { top: down.start, left: across.start, gridTemplateRows: down.sizes });
    style.setProperty("--columns", across.sizes);

    setAttributes(this.element, {
      "aria-rowcount": indexOn(viewport.y, viewport.y.last) ?? -1,
      "aria-colcount": indexOn(viewport.x, viewport.x.last) ?? -1,
    });

    const names = source.cellNames(window);
    const [cursorDown, cursorRight] = cursor.map((part, axis) => Number(part - corner[axis]));
    for (const [down, row] of slid(this.element, goneDown, rows, "row").entries()) {
      setAttributes(row, { "aria-rowindex": indexOn(viewport.y, corner[0] + BigInt(down)) });
      for (const [right, cell] of slid(row, goneRight, cols, "gridcell").entries()) {
        const isCursor = down === cursorDown && right === cursorRight;
        setAttributes(cell, {
          "aria-label": names[down * cols + right],
          "aria-colindex": indexOn(viewport.x, corner[1] + BigInt(right)),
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

/** @type {(axis: Axis, square: bigint) => number | null} */
const indexOn = (axis, square) => (axis.size <= MOST_INDEXED ? Number(square) : null);

/**
 * Gives `parent` just `count` children, of which the first is `by` places on from its first so far.
 * @param {Element} parent
 * @param {number} by
 * @param {number} count
 * @param {string} role
 */
function slid(parent, by, count, role) {
  for (const [index, child] of [...parent.children].entries()) {
    if (index < by || index >= by + count) child.remove();
  }
  /** @param {number} length */
  const made = (length) => Array.from({ length }, () => html("div", { role }));
  parent.prepend(...made(Math.max(0, Math.min(-by, count))));
  parent.append(...made(count - parent.childElementCount));
  return [...parent.children];
}
