/**
 * One board: it paints what its source draws, and reports what is done to its squares.
 * @import { Area, Drawing, Layout, Motion, Square, Window } from "../../generated/page/page.js"
 * @import { Pen } from "./pen"
 */

import { html } from "../ui/dom.js";
import { canvasPen } from "./canvas-pen.js";
import { Grid } from "./grid.js";
import { listenToKeyboard } from "./keyboard.js";
import { LEAST, paintDrawing } from "./paint.js";
import { listenToPointer } from "./pointer.js";
import { paintRulers, rulerMargins } from "./rulers.js";
import { Slides } from "./slides.js";
import { isSame } from "./squares.js";
import { Viewport } from "./viewport.js";

/** The grid of cells catches up once the view has been still for this long. */
const SETTLE_MILLISECONDS = 100;
/** In squares. It is small, so that a search keeps its numbers for as long as it can. */
const OUTLINE_MARGIN = 0.5;

/**
 * @typedef {object} Source all that a board knows of chess and of words comes from here
 * @property {(square: Square, isAgain: boolean) => void} click also for Enter; `isAgain` in a double click
 * @property {(square: Square) => boolean} grab a press begins; `false` has a drag from it pan
 * @property {(entered: Square[]) => void} drag
 * @property {(isKept: boolean) => void} endDrag
 * @property {() => void} look `mapWindow` or `inspected` has changed
 * @property {(area: Area, isDetailed: boolean) => Drawing} drawing
 * @property {(area: Area) => string[]} cellNames
 * @property {(row: bigint) => string} rowName
 * @property {(col: bigint) => string} colName
 */

export class Board {
  viewport = new Viewport();
  grid = new Grid();
  /** What must stay in view, such as the two ends of a path. @type {Square[]} */
  subjects = [];
  /** Where the keyboard is. @type {Square} */
  cursor = [1n, 1n];
  /** The square under the pointer or the keyboard. @type {Square | null} */
  inspected = null;
  /** The squares that a map should cover; `null` when they are too small to see. @type {Window | null} */
  mapWindow = null;
  width = 0;
  height = 0;
  #canvas = html("canvas", { "aria-hidden": "true" });
  #slides = new Slides();
  #labelSize = 12;
  /** How the view is framed, until the user takes it over. @type {(() => void) | null} */
  #framing = null;
  #framedFor = "";
  /** `null` on the infinite board. @type {bigint | null} */
  #rows = null;
  /** @type {Motion | null} */
  #motion = null;
  #frame = 0;
  #settling = 0;

  /**
   * @param {HTMLElement} element
   * @param {Source} source
   */
  constructor(element, source) {
    this.element = element;
    this.source = source;
    element.append(this.#canvas, this.grid.element);
    listenToPointer(this);
    listenToKeyboard(this);
    new ResizeObserver(() => {
      // A board that is not laid out, as in print, keeps its view.
      if (element.clientWidth === 0) return;
      this.#measure();
      this.#viewMoved();
      this.#updateGrid();
      this.#draw();
    }).observe(element);
  }

  /**
   * Brings a new board, or subjects that have moved out of sight, into view.
   * @param {Layout} layout
   */
  layOut({ kind, rows, cols, subjects }) {
    const framedFor = `${kind} ${rows} ${cols}`;
    const moved = subjects.filter((square, index) => !isSame(square, this.subjects[index]));
    const isNewBoard = framedFor !== this.#framedFor;
    this.#framedFor = framedFor;
    this.subjects = subjects;
    const isInView = !isNewBoard && moved.every((square) => this.viewport.shows(square));
    // Subjects that were far apart and are now close would otherwise stay specks.
    const mayCloseIn = moved.length > 0 && this.#framing && !this.viewport.isLegible;
    if (isInView && !mayCloseIn) return;
    if (isNewBoard) {
      this.#rows = rows;
      this.#motion = null;
      this.inspected = null;
      this.viewport.setBoard(rows, cols);
      this.cursor = subjects[0] ?? [1n, 1n];
    }
    if (!isInView) this.#framing = () => this.viewport.frame(this.subjects);
    this.#measure();
    this.mapWindow = this.viewport.mapWindow(null);
    this.#updateGrid();
    this.#requestDraw();
  }

  /**
   * Takes up a new scene.
   * @param {Motion} motion
   * @param {boolean} isPlaying the cells are then named only when there is a lull
   */
  show(motion, isPlaying) {
    const { follow, outline, needed } = motion;
    const hasLeft =
      follow && !isSame(follow, this.#motion?.follow ?? null) && !this.viewport.shows(follow);
    const isNewOutline = `${outline}` !== `${this.#motion?.outline}`;
    const isNewNeed = `${needed}` !== `${this.#motion?.needed}`;
    this.#motion = motion;
    this.#slides.follow(motion);
    // A player that has just come or gone changes the board's size.
    if (![0, this.height].includes(this.element.clientHeight)) this.#measure();
    const isCropped = outline?.some((corner) => !this.viewport.shows(corner));
    const mayCloseIn = outline && isNewOutline && !this.viewport.isLegible;
    if ((isCropped || mayCloseIn) && this.#framing) this.frameOutline();
    if (hasLeft) this.move(() => this.viewport.centre(follow));
    if (needed && isNewNeed) this.#bringIn(needed);
    if (isPlaying) this.#updateGridSoon();
    else if (hasLeft || !this.#settling) this.#updateGrid();
    this.#requestDraw();
  }

  /** Pans or zooms. @param {() => void} change */
  move(change) {
    change();
    this.holdStill();
    this.#viewMoved();
    this.#requestDraw();
  }

  /** Stops the board from framing itself, so that it stays put under the user's hand. */
  holdStill() {
    this.#framing = null;
  }

  /** @param {number} factor */
  zoom(factor) {
    this.move(() => this.viewport.zoom(factor));
    this.#updateGrid();
  }

  /** Shows the whole board or, on the infinite one, the scene's outline or its subjects. */
  fit() {
    if (this.viewport.isInfinite) this.frameOutline();
    else this.#keepFramed(() => this.viewport.fit());
  }

  /** Pans if that is enough, and otherwise zooms. @param {Square[]} corners */
  #bringIn(corners) {
    const { viewport } = this;
    const isClear = () => viewport.isLegible && corners.every((corner) => viewport.shows(corner));
    if (isClear()) return;
    this.#keepFramed(() => {
      for (const corner of corners) viewport.reveal(corner);
      if (!isClear()) viewport.frame(corners, OUTLINE_MARGIN);
    });
  }

  frameOutline() {
    const outline = this.#motion?.outline;
    const { viewport } = this;
    this.#keepFramed(() =>
      outline ? viewport.frame(outline, OUTLINE_MARGIN) : viewport.frame(this.subjects),
    );
  }

  /** @param {() => void} framing */
  #keepFramed(framing) {
    this.move(framing);
    this.#framing = framing;
    this.#updateGrid();
  }

  /** @param {Square} square */
  goTo(square) {
    this.move(() => this.viewport.goTo(square));
    this.moveCursor(square);
  }

  /** @param {Square} square */
  moveCursor(square) {
    this.cursor = square;
    if (!this.viewport.isWhole) this.move(() => this.viewport.reveal(square));
    this.#updateGrid();
    if (this.element.contains(document.activeElement)) this.inspect(square);
  }

  /** @param {Square} square */
  click(square, isAgain = false) {
    this.cursor = square;
    this.holdStill();
    this.source.click(square, isAgain);
  }

  /** @param {Square | null} square */
  inspect(square) {
    if (square ? isSame(square, this.inspected) : !this.inspected) return;
    this.inspected = square;
    this.source.look();
  }

  /**
   * Paints what is in view, for the screen or for a file.
   * @param {Pen} pen
   * @param {import("./paint.js").Lag} [lagOf]
   */
  paint(pen, lagOf) {
    const drawing = this.source.drawing(
      this.viewport.window(),
      this.viewport.scale >= LEAST.detail,
    );
    paintDrawing(pen, drawing, this.viewport, { lagOf, textSize: this.#labelSize });
    paintRulers(pen, this.viewport, this.source, this.#labelSize);
  }

  #measure() {
    const wasWhole = this.viewport.isWhole;
    this.width = this.element.clientWidth;
    this.height = this.element.clientHeight;
    this.#labelSize = Number.parseFloat(getComputedStyle(this.element).fontSize);
    this.viewport.setSize(this.width, this.height, rulerMargins(this.#rows, this.#labelSize));
    if (this.#framing) this.#framing();
    else if (wasWhole) this.viewport.fit();
    else this.viewport.zoom(1);
  }

  #updateGridSoon() {
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => this.#updateGrid(), SETTLE_MILLISECONDS);
  }

  #viewMoved() {
    this.#updateGridSoon();
    const before = this.mapWindow;
    this.mapWindow = this.viewport.mapWindow(before);
    if (this.mapWindow !== before) this.source.look();
  }

  #updateGrid() {
    clearTimeout(this.#settling);
    this.#settling = 0;
    const { viewport, element } = this;
    /** @param {Square} square */
    const isOut = (square) => !viewport.shows(square);
    element.classList.toggle("whole", viewport.isWhole);
    element.classList.toggle("fits", viewport.fits);
    element.classList.toggle("cropped", this.#motion?.outline?.some(isOut) ?? false);
    element.classList.toggle("astray", !viewport.isLegible || this.subjects.some(isOut));
    if (!this.viewport.shows(this.cursor)) this.cursor = this.viewport.middleSquare();
    this.grid.update(this.source, this.viewport, this.cursor);
  }

  #requestDraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.#slides.isMoving) this.#requestDraw();
    this.paint(
      canvasPen(this.#canvas, this.width, this.height, devicePixelRatio),
      this.#slides.lagOf,
    );
  }
}
