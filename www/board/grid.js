/**
 * The board as screen readers and keyboards meet it: a grid of named cells over the picture.
 * @import { Square } from "../state/position"
 * @import { Axis } from "./axis.js"
 * @import { Notation, Scene, Window } from "./scene"
 * @import { Viewport } from "./viewport.js"
 */

import { html, setAttributes } from "../ui/dom.js";
import { MARKS } from "./marks.js";

/** With more squares than this in view, only the cursor's is a cell. */
const MOST_CELLS = 1024;

export class Grid {
  element = html("div", { role: "grid", class: "grid", "aria-label": "Board" });
  /** @type {Square} */
  #corner = [1n, 1n];

  /**
   * @param {Scene} scene
   * @param {Viewport} viewport
   * @param {Notation} notation
   * @param {Square} cursor
   */
  update(scene, viewport, notation, cursor) {
    const inView = viewport.window();
    const window =
      inView.rows * inView.cols <= MOST_CELLS ? inView : { corner: cursor, rows: 1, cols: 1 };
    const { corner, rows, cols } = window;
    const hadFocus = this.element.contains(document.activeElement);
    this.#corner = corner;

    const [down, across] = [
      tracks(viewport.y, corner[0], rows),
      tracks(viewport.x, corner[1], cols),
    ];
    const { style } = this.element;
    Object.assign(style, { top: down.start, left: across.start, gridTemplateRows: down.sizes });
    style.setProperty("--columns", across.sizes);

    const contents = contentsOf(scene, window);
    const colNames = Array.from({ length: cols }, (_, right) =>
      notation.colName(corner[1] + BigInt(right)),
    );
    const [cursorDown, cursorRight] = cursor.map((part, axis) => Number(part - corner[axis]));
    for (const [down, row] of resized(this.element, rows, "row").entries()) {
      const rowName = notation.rowName(corner[0] + BigInt(down));
      for (const [right, cell] of resized(row, cols, "gridcell").entries()) {
        const isCursor = down === cursorDown && right === cursorRight;
        const name = [
          `row ${rowName}, column ${colNames[right]}`,
          ...contents[down * cols + right],
        ];
        setAttributes(cell, { "aria-label": name.join(", "), tabindex: isCursor ? 0 : -1 });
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
 * What is on each square of `window`, from the top layer down.
 * @param {Scene} scene
 * @param {Window} window
 */
function contentsOf(scene, window) {
  const contents = Array.from(
    { length: window.rows * window.cols },
    () => /** @type {string[]} */ ([]),
  );
  for (const layer of scene.layers) {
    const { name, isBare } = MARKS[layer.mark];
    layer.each(window, (down, right, value) => {
      const [names, said] = [
        contents[down * window.cols + right],
        isBare || value === undefined ? name : `${name} ${value}`,
      ];
      if (!names.includes(said)) names.unshift(said);
    });
  }
  return contents;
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
