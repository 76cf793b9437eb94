import type { Shading } from "../../generated/page/page.js";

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
  /** Centres `text` on the point, unless it is set to end there. */
  text(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    set?: "end" | "upward",
  ): void;
  /** Draws a map as cells of `size`, each in the palette's colour for its shade. */
  cells(shading: Shading, x: number, y: number, size: number, palette: string[]): void;
  /** Confines what `draw` draws to a rectangle. */
  clipped(x: number, y: number, width: number, height: number, draw: () => void): void;
}
