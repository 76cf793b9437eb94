/** A position has the keys of its link; `src/link` reads and checks them. */

export type Square = [row: bigint, column: bigint];
export type Piece = "rook" | "bishop" | "queen";

interface Display {
  labels: "one" | "zero" | "chess";
  embed: boolean;
  present: boolean;
  map: boolean;
}

export interface ReachPosition extends Display {
  view: "reach";
  rows: bigint;
  cols: bigint;
  at: Square;
  blocked: Square[];
}

export interface KnightPosition extends Display {
  view: "knight";
  rows: bigint | null;
  cols: bigint | null;
  from: Square;
  to: Square;
  blocked: Square[];
  path: bigint;
  hop: bigint;
  all: boolean;
  step: bigint | null;
}

export interface PlacePosition extends Display {
  view: "place";
  piece: Piece;
  n: bigint;
  solution: bigint;
  pinned: Square[];
  forbidden: Square[];
  any: bigint | null;
  distinct: boolean;
  hand: boolean;
  step: bigint | null;
}

export type Position = ReachPosition | KnightPosition | PlacePosition;
export type Patch = Partial<ReachPosition> | Partial<KnightPosition> | Partial<PlacePosition>;
