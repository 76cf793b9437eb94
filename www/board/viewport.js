/**
 * Which part of the board is in view, and how large. It needs no DOM.
 * @import { Square, Window } from "../../generated/page/page.js"
 */

import { Axis } from "./axis.js";

/** Where the infinite board ends for practical purposes: the limit on coordinates. */
const FARTHEST = 10n ** 18n;
/** Pixels for each square. */
const SCALE = { comfortable: 48, clickable: 20, legible: 14, largest: 160 };
/** In squares. */
const FRAME_MARGIN = 2;
/** Maps are made while at most this many squares are in view. */
const MOST_MAPPED = 60_000;
/** Squares that a map reaches past the view, so that panning seldom needs a new one. */
const MAP_MARGIN = 12n;

export class Viewport {
  x = new Axis();
  y = new Axis();
  isInfinite = false;

  get scale() {
    return this.x.scale;
  }

  get isLegible() {
    return this.scale >= SCALE.legible;
  }

  get isWhole() {
    return this.scale <= this.fittingScale * (1 + 1e-9);
  }

  /** Whether all of the board shows, and large enough that nobody needs to zoom. */
  get fits() {
    return this.isWhole && this.scale >= SCALE.clickable;
  }

  /** The scale at which the whole board just fits. */
  get fittingScale() {
    return Math.min(this.x.length / this.x.size, this.y.length / this.y.size, SCALE.largest);
  }

  /**
   * @param {bigint | null} rows
   * @param {bigint | null} cols
   */
  setBoard(rows, cols) {
    this.isInfinite = rows === null;
    [this.y.first, this.y.last] = rows === null ? [-FARTHEST, FARTHEST] : [1n, rows];
    [this.x.first, this.x.last] = cols === null ? [-FARTHEST, FARTHEST] : [1n, cols];
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {{left: number, top: number, rest: number}} margins
   */
  setSize(width, height, { left, top, rest }) {
    [this.x.start, this.x.length] = [left, Math.max(1, width - left - rest)];
    [this.y.start, this.y.length] = [top, Math.max(1, height - top - rest)];
  }

  /**
   * @param {number} factor
   * @param {number} [x] with `y`, the pixel to zoom about; the middle if left out
   * @param {number} [y]
   */
  zoom(factor, x = middleOf(this.x), y = middleOf(this.y)) {
    const scale = Math.max(this.fittingScale, Math.min(this.scale * factor, SCALE.largest));
    this.x.zoom(scale, x);
    this.y.zoom(scale, y);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x.pan(right);
    this.y.pan(down);
  }

  /** Shows the whole board. */
  fit() {
    this.zoom(0);
  }

  /**
   * Shows the whole board if its squares stay legible, and else `subjects`.
   * @param {Square[]} subjects
   * @param {number} [margin] squares of room to leave around them
   */
  frame(subjects, margin = FRAME_MARGIN) {
    if (subjects.length === 0 || this.fittingScale >= SCALE.legible) return this.fit();
    const spans = [this.y, this.x].map((axis, index) => {
      const places = subjects.map((square) => square[index]);
      const least = places.reduce((one, other) => (one < other ? one : other));
      const most = places.reduce((one, other) => (one > other ? one : other));
      const size = Number(most - least + 1n);
      return { axis, least, size, scale: axis.length / (size * 1.1 + 2 * margin) };
    });
    const wanted = Math.min(SCALE.comfortable, ...spans.map((span) => span.scale));
    for (const { axis, least, size } of spans) {
      axis.scale = Math.max(wanted, this.fittingScale);
      axis.pin(least, size / 2, middleOf(axis));
    }
  }

  /** Centres on `square`, close enough to click its neighbours. @param {Square} square */
  goTo(square) {
    this.zoom(Math.max(1, SCALE.comfortable / this.scale));
    this.centre(square);
  }

  /** @param {Square} square */
  centre([row, col]) {
    this.y.pin(row, 0.5, middleOf(this.y));
    this.x.pin(col, 0.5, middleOf(this.x));
  }

  /** @param {Square} square */
  reveal([row, col]) {
    this.y.reveal(row);
    this.x.reveal(col);
  }

  /** @param {Square} square */
  shows([row, col]) {
    const [[top, bottom], [left, right]] = [this.y.visible(), this.x.visible()];
    return row >= top && row <= bottom && col >= left && col <= right;
  }

  /**
   * The square at a pixel, if the board shows there.
   * @param {number} x
   * @param {number} y
   * @returns {Square | null}
   */
  squareAt(x, y) {
    const [[top, bottom], [left, right]] = [this.y.extent(), this.x.extent()];
    const isInside = x >= left && x < right && y >= top && y < bottom;
    /** @type {Square} */
    const square = [this.y.squareAt(y), this.x.squareAt(x)];
    return isInside && this.shows(square) ? square : null;
  }

  /**
   * The squares in view, and up to `margin` more on each side.
   * @returns {Window}
   */
  window(margin = 0n) {
    const [[top, rows], [left, cols]] = [this.y, this.x].map((axis) => {
      const [first, last] = axis.visible();
      const from = first - margin > axis.first ? first - margin : axis.first;
      const to = last + margin < axis.last ? last + margin : axis.last;
      return [from, to - from + 1n];
    });
    return { corner: [top, left], rows: Number(rows), cols: Number(cols) };
  }

  /**
   * The squares that a map should cover: `current` while it will do, and `null` if they are too
   * small to see.
   * @param {Window | null} current
   */
  mapWindow(current) {
    const { corner, rows, cols } = this.window();
    if (rows * cols > MOST_MAPPED || this.scale < 1) return null;
    if (!current) return this.window(MAP_MARGIN);
    const [down, right] = corner.map((part, axis) => Number(part - current.corner[axis]));
    const isInside =
      Math.min(down, right, current.rows - down - rows, current.cols - right - cols) >= 0;
    return isInside ? current : this.window(MAP_MARGIN);
  }

  /** @returns {Square} */
  middleSquare() {
    const [[top, bottom], [left, right]] = [this.y.visible(), this.x.visible()];
    return [(top + bottom) / 2n, (left + right) / 2n];
  }
}

/** @param {Axis} axis */
const middleOf = (axis) => axis.start + axis.length / 2;
