/** What a view hands the board to draw. The board knows nothing of chess. */

import type { Square } from "../state/position";
import type { MARKS } from "./marks.js";

export type MarkName = keyof typeof MARKS;

/** A rectangle of squares. */
export interface Window {
  corner: Square;
  rows: number;
  cols: number;
}

/** A value for each square of a window in reading order, with -1 for none. */
export interface ValueMap {
  window: Window;
  values: ArrayLike<bigint>;
}

/** Called with a square's distance from the window's corner, and its value if it has one. */
export type Visitor = (down: number, right: number, value?: bigint) => void;

/** One kind of mark on some squares. */
export interface Layer {
  mark: MarkName;
  /** Visits its squares inside `window`, or an even sample if they are too many to see. */
  each(window: Window, visit: Visitor): void;
  /** Set if it has a value for every square, and so is tinted as one picture. */
  map?: ValueMap;
  /** Its pieces, each under a name that stays the same when it moves, so that it can slide. */
  pieces?: Map<string, Square>;
  isEmpty?: boolean;
}

export interface Line {
  style: "path" | "preview" | "attack" | "conflict" | "reason";
  points: Square[];
}

export interface Notation {
  rowName(row: bigint): string;
  colName(col: bigint): string;
}

export interface Scene {
  /** `null` on the infinite board. */
  rows: bigint | null;
  cols: bigint | null;
  /** From the bottom up. */
  layers: Layer[];
  lines?: Line[];
  /** What must come into view when it changes; the whole board if left out. */
  subjects?: Square[];
  /** The corners of what else should be in view, such as a path between the subjects. */
  outline?: Square[];
  /** A square to keep in view, without zooming, as it moves. */
  follow?: Square | null;
}

export interface Ink {
  fill?: string;
  stroke?: string;
  /** In pixels for a path, and in 24ths of its size for a stamp. */
  width?: number;
  dash?: number;
}

/** The few things that the board is drawn with. One pen draws on a canvas, another writes SVG. */
export interface Pen {
  /** Fills with the even-odd rule. */
  path(outline: string, ink: Ink): void;
  /** Draws an outline made for a 24 x 24 box at `size`. */
  stamp(outline: string, x: number, y: number, size: number, ink: Ink): void;
  rect(x: number, y: number, width: number, height: number, colour: string): void;
  text(text: string, x: number, y: number, size: number, colour: string, align?: "end"): void;
  /** Draws a map as cells of `size`, each in the colour of its value. */
  cells(map: ValueMap, x: number, y: number, size: number, colours: Colours): void;
  /** Confines what `draw` draws to a rectangle. */
  clipped(x: number, y: number, width: number, height: number, draw: () => void): void;
}

/** A palette, and which of its colours each value takes. */
export interface Colours {
  palette: string[];
  indexOf(value: bigint): number;
}
