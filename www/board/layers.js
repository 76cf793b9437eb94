/**
 * The ways to say which squares carry a mark. Each visits only the squares in view.
 * @import { Square } from "../state/position"
 * @import { Layer, MarkName, ValueMap, Visitor, Window } from "./scene"
 */

/** Marks past this many are specks of under a pixel, and a sample of them looks the same. */
const MOST_VISITS = 12_000;
/** A shorter list need not be in order. */
const SHORT_LIST = 256;
/** More pieces than this just appear on their squares. */
const MOST_SLIDING = 128;

/**
 * @param {Window} window
 * @param {Square} square
 * @param {Visitor} visit
 */
function visitIfInside({ corner, rows, cols }, [row, col], visit) {
  const down = Number(row - corner[0]);
  if (down < 0 || !isBelow(down, rows)) return;
  const right = Number(col - corner[1]);
  if (right >= 0 && isBelow(right, cols)) visit(down, right);
}

/**
 * Past 2^53, the last square's distance rounds to the size itself.
 * @param {number} distance
 * @param {number} size
 */
const isBelow = (distance, size) => distance <= size - 1;

/**
 * @param {MarkName} mark
 * @param {Square[]} squares in reading order, unless they are few
 * @returns {Layer}
 */
export function listed(mark, squares) {
  /** @param {bigint} row */
  const indexOfRow = (row) => {
    let [low, high] = [0, squares.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (squares[middle][0] < row) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return {
    mark,
    isEmpty: squares.length === 0,
    each(window, visit) {
      const top = window.corner[0];
      const isShort = squares.length <= SHORT_LIST;
      const from = isShort ? 0 : indexOfRow(top);
      const to = isShort ? squares.length : indexOfRow(top + BigInt(window.rows));
      const isFar = window.rows * window.cols > MOST_VISITS ** 2 / 100;
      const stride = isFar ? Math.ceil((to - from) / MOST_VISITS) : 1;
      for (let index = from; index < to; index += stride)
        visitIfInside(window, squares[index], visit);
    },
  };
}

/**
 * One piece, which slides when it moves.
 * @param {MarkName} mark
 * @param {Square} square
 * @returns {Layer}
 */
export const single = (mark, square) => ({
  ...listed(mark, [square]),
  pieces: new Map([[mark, square]]),
});

/**
 * The squares of a path after its first, numbered from 1.
 * @param {MarkName} mark
 * @param {Square[]} path
 * @param {(hop: number) => boolean} isWanted
 * @returns {Layer}
 */
export const numbered = (mark, path, isWanted) => ({
  mark,
  isEmpty: path.length < 2,
  each(window, visit) {
    for (let hop = 1; hop < path.length; hop++) {
      if (isWanted(hop))
        visitIfInside(window, path[hop], (down, right) => visit(down, right, BigInt(hop)));
    }
  },
});

/**
 * One piece in each row from the top, which slides along its row.
 * @param {MarkName} mark
 * @param {ArrayLike<number>} columns
 * @returns {Layer}
 */
export function oneInEachRow(mark, columns) {
  const sliding = columns.length <= MOST_SLIDING ? Array.from(columns) : [];
  return {
    mark,
    isEmpty: columns.length === 0,
    pieces: new Map(sliding.map((col, row) => [`${mark} ${row}`, [BigInt(row + 1), BigInt(col)]])),
    each({ corner, rows, cols }, visit) {
      const [top, left] = corner.map(Number);
      // As many are drawn whatever share of the columns is in view.
      const stride = Math.ceil((rows * Math.min(1, cols / columns.length)) / MOST_VISITS);
      for (let down = 0; down < rows; down += stride) {
        const right = columns[top - 1 + down] - left;
        if (right >= 0 && right < cols) visit(down, right);
      }
    },
  };
}

/**
 * The squares from `first` to `last` steps away from `from`.
 * @param {MarkName} mark
 * @param {Square} from
 * @param {Square} step each part is -1, 0 or 1
 * @param {bigint} first
 * @param {bigint} last
 * @returns {Layer}
 */
export const ray = (mark, from, step, first, last) => ({
  mark,
  isEmpty: last < first,
  each(window, visit) {
    let [near, far] = [first, last];
    for (const [axis, size] of [window.rows, window.cols].entries()) {
      if (step[axis] === 0n) continue;
      const toEdge = (window.corner[axis] - from[axis]) * step[axis];
      const toOtherEdge = toEdge + BigInt(size) * step[axis];
      const [enters, leaves] = step[axis] > 0n ? [toEdge, toOtherEdge] : [toOtherEdge, toEdge];
      [near, far] = [enters > near ? enters : near, leaves < far ? leaves : far];
    }
    const stride = far > near ? 1n + (far - near) / 500n : 1n;
    for (let steps = near; steps <= far; steps += stride) {
      visitIfInside(window, [from[0] + steps * step[0], from[1] + steps * step[1]], visit);
    }
  },
});

/**
 * @param {MarkName} mark
 * @param {ValueMap | null | undefined} map
 * @returns {Layer[]} nothing while there is no map
 */
export function mapped(mark, map) {
  if (!map) return [];
  const { window: own, values } = map;
  /** @type {Layer["each"]} */
  const each = ({ corner, rows, cols }, visit) => {
    const [top, left] = [Number(own.corner[0] - corner[0]), Number(own.corner[1] - corner[1])];
    for (let row = Math.max(0, -top); row < Math.min(own.rows, rows - top); row++) {
      for (let col = Math.max(0, -left); col < Math.min(own.cols, cols - left); col++) {
        const value = values[row * own.cols + col];
        if (value >= 0n) visit(top + row, left + col, value);
      }
    }
  };
  return [{ mark, map, each }];
}

/**
 * The value that a layer has on one square; `undefined` if it has none there.
 * @param {Layer} layer
 * @param {Square} square
 */
export function valueAt(layer, square) {
  /** @type {bigint | undefined} */
  let found;
  layer.each({ corner: square, rows: 1, cols: 1 }, (_down, _right, value) => {
    found = value;
  });
  return found;
}
