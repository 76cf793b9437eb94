/** Writes positions as links. @import { Patch, Square } from "./position" */

/** Values that the reader takes for granted. @type {Record<string, unknown>} */
const LEFT_OUT = { labels: "one", path: 1n, hop: 0n };

/** A list of 100,000 squares is written once, not on every redraw. @type {WeakMap<object, string>} */
const writtenLists = new WeakMap();

/** @param {Square[]} squares */
function writeSquares(squares) {
  const text = writtenLists.get(squares) ?? squares.join(";");
  writtenLists.set(squares, text);
  return text;
}

/** @param {Patch} position */
export function writeLink({ view, ...settings }) {
  const pairs = Object.entries(settings).flatMap(([key, value]) => {
    if (value === null || value === false || value === LEFT_OUT[key]) return [];
    const isList = Array.isArray(value) && typeof value[0] !== "bigint";
    const text = isList
      ? writeSquares(/** @type {Square[]} */ (value))
      : value === true
        ? 1
        : value;
    return text === "" ? [] : [`${key}=${text}`];
  });
  return `#${view}?${pairs.join("&")}`;
}
