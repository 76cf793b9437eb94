/** What a view gives the stage. It may remember answers, but holds no position and draws nothing. */

import type { Notation } from "../../module/wasm/solver.js";
import type { Drag } from "../board/board.js";
import type { Layer, Line, MarkName, Scene, Window } from "../board/scene";
import type { Patch, Square } from "../state/position";
import type { Child } from "../ui/dom.js";
import type { Playable } from "../ui/playable";

/** How squares are written and read under the chosen labels. */
export interface Naming {
  notation: Notation;
  /** A square as it stands in a sentence. */
  nameOf(square: Square): string;
}

/** Where the user is looking. */
export interface Context extends Naming {
  /** The squares that a map should cover; `null` when they are too small to see. */
  window: Window | null;
  /** The square under the pointer or the keyboard. */
  inspected: Square | null;
  /** Whether the panel's fold with this id is open. */
  isUnfolded(id: string): boolean;
}

/** All that is shown for a position, as far as the solver has answered. */
export interface Screen {
  /** One that ends in "…" says that work is going on, and is replaced if none is. */
  answer: string;
  details?: (string | false | undefined)[];
  /** Set until the answer is known. */
  isPending?: boolean;
  /** Why there is no answer. */
  refusal?: Error;
  /** Set if the position names something that is not there, such as a step past the last. */
  correction?: { patch: Patch; message?: string };
  layers: Layer[];
  lines?: Line[];
  follow?: Scene["follow"];
  outline?: Scene["outline"];
  legend?: MarkName[];
  player?: Playable;
  /** The contents of the panel's `data-part` elements. */
  parts?: Record<string, Child[]>;
  notes?: (string | false)[];
  /** The count in the answer, which may be too long to stand there in full. */
  count?: bigint;
  /** The piece nearest to a square, for finding one on a huge board. */
  pieceNear?(square: Square): Square | undefined;
  /** The position as text, for when the board is too large to copy as a grid. */
  asText?(): string;
}

/** What a click or a drag on the board does. */
export interface Tool<P> {
  name: string;
  mark: MarkName;
  hint: string;
  act(position: P, square: Square): Patch;
  /** `null` has the drag pan the board. */
  grab?(position: P, square: Square): Drag | null;
}

/** Ties the input of one `name` to the position. */
export interface Field<P> {
  show(position: P, naming: Naming): string | boolean;
  read(input: HTMLInputElement, position: P, naming: Naming): Patch;
}

export interface View<P> {
  title: string;
  /** The markup of its part of the panel. */
  panel: string;
  fields: Record<string, Field<P>>;
  /** What its `data-action` buttons do. */
  actions: Record<string, (position: P, naming: Naming, button: HTMLElement) => unknown>;
  tools: Tool<P>[];
  /** Said instead of the tool's hint. */
  hint?(position: P): string | false;
  /** The conditions under which `data-when` elements show. */
  flags(position: P): (string | false)[];
  layout(position: P): Pick<Scene, "rows" | "cols" | "subjects">;
  /** Called again whenever the position, the context or an answer changes. */
  screen(position: P, context: Context): Screen;
}
