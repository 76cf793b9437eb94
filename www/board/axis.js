/** One direction of the viewport: which rows, or which columns, are at which pixels. */

import { clamp } from "./squares.js";

export class Axis {
  /** The board's first and last square. */
  first = 1n;
  last = 8n;
  /** The pixel at which the view begins, and how many it spans. */
  start = 0;
  length = 1;
  /** Pixels for each square. */
  scale = 1;
  // A double cannot tell squares apart near 10^18, so the view begins at a BigInt plus a fraction.
  origin = 1n;
  fraction = 0;

  /** The number of squares on the board. */
  get size() {
    return Number(this.last - this.first + 1n);
  }

  /** @param {bigint} square */
  pixelOf(square) {
    return this.start + (Number(square - this.origin) - this.fraction) * this.scale;
  }

  /** @param {number} pixel */
  squareAt(pixel) {
    return this.origin + BigInt(Math.floor(this.fraction + (pixel - this.start) / this.scale));
  }

  /** The first and last square in view. A sliver of under half a pixel counts only at the board's edge. */
  visible() {
    /** @param {number} pixel */
    const onBoard = (pixel) => clamp(this.squareAt(pixel), this.first, this.last);
    const [from, to] = this.extent();
    return [
      this.pixelOf(this.first) >= from - 0.5 ? this.first : onBoard(from + 0.5),
      this.pixelOf(this.last + 1n) <= to + 0.5 ? this.last : onBoard(to - 0.5),
    ];
  }

  /** The pixels between which the board shows. */
  extent() {
    const from = Math.max(this.start, this.pixelOf(this.first));
    return [from, Math.min(this.start + this.length, this.pixelOf(this.last + 1n))];
  }

  /**
   * Puts the point `offset` squares past the start of `square` at `pixel`, as far as the board's
   * edges allow.
   * @param {bigint} square
   * @param {number} offset
   * @param {number} pixel
   */
  pin(square, offset, pixel) {
    this.#place(square, offset, pixel);
    const end = this.start + this.length;
    const spare = this.length - this.size * this.scale;
    if (spare >= 0) this.#place(this.first, 0, this.start + spare / 2);
    else if (this.pixelOf(this.first) > this.start) this.#place(this.first, 0, this.start);
    else if (this.pixelOf(this.last + 1n) < end) this.#place(this.last, 1, end);
  }

  /** @param {number} pixels */
  pan(pixels) {
    this.pin(this.origin, this.fraction, this.start + pixels);
  }

  /**
   * @param {number} scale
   * @param {number} pixel stays over the same point of the board
   */
  zoom(scale, pixel) {
    const offset = this.fraction + (pixel - this.start) / this.scale;
    this.scale = scale;
    this.pin(this.origin, offset, pixel);
  }

  /** Moves no further than it takes to show all of `square`. @param {bigint} square */
  reveal(square) {
    const end = this.start + this.length;
    if (this.pixelOf(square) < this.start) this.pin(square, 0, this.start);
    else if (this.pixelOf(square + 1n) > end) this.pin(square, 1, end);
  }

  /**
   * @param {bigint} square
   * @param {number} offset
   * @param {number} pixel
   */
  #place(square, offset, pixel) {
    const toOrigin = offset - (pixel - this.start) / this.scale;
    this.origin = square + BigInt(Math.floor(toOrigin));
    this.fraction = toOrigin - Math.floor(toOrigin);
  }
}
