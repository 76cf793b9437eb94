/**
 * Mouse, touch and pen on the board: click, drag, pan, wheel and pinch.
 * @import { Square } from "../../generated/page/page.js"
 * @import { Board } from "./board.js"
 */

import { isSame } from "./squares.js";

/** A press that moves fewer pixels than this is a click. */
const SLOP = 6;
/** A stroke is filled in between two pointer events, unless that is more squares than this. */
const LONGEST_GAP = 2000;

/** A second tap this soon is part of a double one. For a mouse, the browser tells. */
const DOUBLE_TAP_MILLISECONDS = 350;

/** @typedef {{x: number, y: number}} Point */

/** @param {Board} board */
export function listenToPointer(board) {
  const { element, viewport } = board;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{start: Point, square: Square | null, isDrag: boolean, hasMoved: boolean, hasDragged?: boolean} | null} */
  let press = null;

  /** @type {{square: Square | null, time: number}} */
  let lastClick = { square: null, time: 0 };
  let isSecondPress = false;
  element.addEventListener("mousedown", ({ detail }) => {
    isSecondPress = detail > 1;
  });

  /** @param {boolean} isKept */
  function endDrag(isKept) {
    if (!press?.isDrag) return;
    board.source.endDrag(isKept);
    press.isDrag = false;
  }

  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** @param {Point} point */
  const squareAt = ({ x, y }) => viewport.squareAt(x, y);

  element.addEventListener("pointerdown", (event) => {
    const start = pointOf(event);
    pointers.set(event.pointerId, start);
    element.setPointerCapture(event.pointerId);
    // A second finger, or another button than the first, only ever moves the view.
    endDrag(false);
    const square = pointers.size === 1 && event.button === 0 ? squareAt(start) : null;
    const isDrag = square !== null && board.source.grab(square);
    press = { start, square, isDrag, hasMoved: pointers.size > 1 };
    // An answer may come while the pointer is down.
    if (square) board.holdStill();
  });

  // A board that is whole lets a swipe scroll the page, unless the swipe is a drag or a pinch.
  element.addEventListener(
    "touchmove",
    (event) => event.cancelable && (press?.isDrag || pointers.size > 1) && event.preventDefault(),
    { passive: false },
  );

  element.addEventListener("pointermove", (event) => {
    const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (!last || !press) return board.inspect(squareAt(point));
    if (!press.hasMoved) {
      if (Math.hypot(point.x - press.start.x, point.y - press.start.y) < SLOP) return;
      press.hasMoved = true;
      board.inspect(null);
    }
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const square = squareAt(point);
    if (other) {
      pinch(last, point, other);
    } else if (!press.isDrag) {
      board.move(() => viewport.pan(point.x - last.x, point.y - last.y));
    } else if (square && press.square && !isSame(square, press.square)) {
      board.source.drag(stroke(press.square, square));
      press.square = square;
      press.hasDragged = true;
    }
  });

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {Point} other the finger that stays
   */
  function pinch(from, to, other) {
    /** @param {Point} point */
    const spread = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    board.move(() => {
      viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
      viewport.zoom(spread(to) / spread(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
    });
  }

  element.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId) || !press?.square) return;
    // A shaky press that never left its square is still a click.
    const isClick = !press.hasMoved || (press.isDrag && !press.hasDragged);
    endDrag(true);
    if (!isClick) return;
    const isSoon =
      event.pointerType === "mouse"
        ? isSecondPress
        : event.timeStamp - lastClick.time < DOUBLE_TAP_MILLISECONDS;
    board.click(press.square, isSoon && isSame(press.square, lastClick.square));
    lastClick = { square: press.square, time: event.timeStamp };
  });
  element.addEventListener("lostpointercapture", (event) => {
    if (pointers.delete(event.pointerId)) endDrag(false);
  });
  element.addEventListener("pointerleave", () => board.inspect(null));

  // Screen readers click a cell without a pointer.
  element.addEventListener("click", (event) => {
    const square = event.detail === 0 && board.grid.squareOf(event.target);
    if (square) board.click(square);
  });

  element.addEventListener(
    "wheel",
    (event) => {
      // With nothing to zoom in on or out to, the wheel scrolls the page.
      if ((viewport.fits && !event.ctrlKey) || (viewport.isWhole && event.deltaY >= 0)) return;
      event.preventDefault();
      const { x, y } = pointOf(event);
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A pinch on a trackpad arrives as a wheel with Ctrl, in much smaller steps.
      const rate = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.002;
      board.move(() => {
        viewport.pan(-event.deltaX * pixels, 0);
        viewport.zoom(Math.exp(-event.deltaY * pixels * rate), x, y);
      });
    },
    { passive: false },
  );
}

/**
 * The squares after `from` on the way to `to`, so that a quick stroke leaves no gaps.
 * @param {Square} from
 * @param {Square} to
 * @returns {Square[]}
 */
function stroke(from, to) {
  const [down, right] = [Number(to[0] - from[0]), Number(to[1] - from[1])];
  const length = Math.max(Math.abs(down), Math.abs(right));
  if (length > LONGEST_GAP) return [to];
  return Array.from({ length }, (_, index) => [
    from[0] + BigInt(Math.round((down * (index + 1)) / length)),
    from[1] + BigInt(Math.round((right * (index + 1)) / length)),
  ]);
}
