/** A whole number. A `number` past 2^53 is refused, because it may have been rounded. */
export type Integer = number | bigint;

/** `[row, column]`. On a bounded board both start at 1, and row 1 is on top. */
export type Square = readonly [row: Integer, column: Integer];

/** What every call throws when it declines a query. The module goes on working. */
export interface Refusal extends Error {
  code: "invalid-input" | "too-large";
}

export interface ReachQuery {
  rows: Integer;
  cols: Integer;
  at: Square;
  /** Squares that stop a ray and count for neither piece. */
  blocked?: readonly Square[];
}

export type Ray =
  "up" | "upRight" | "right" | "downRight" | "down" | "downLeft" | "left" | "upLeft";

export interface Reach {
  queen: bigint;
  king: bigint;
  queenOnly: bigint;
  /** The number of squares along each ray. */
  rays: Record<Ray, bigint>;
}

export interface KnightQuery {
  /** Without `rows` and `cols` the board is infinite. */
  rows?: Integer;
  cols?: Integer;
  from: Square;
  to: Square;
  /** Squares that the knight may jump over but not land on. */
  blocked?: readonly Square[];
}

export type Piece = "rook" | "bishop" | "queen";

/** `n` pieces on an `n` x `n` board, one in each row, none attacking another. */
export interface PlacementQuery {
  piece: Piece;
  n: Integer;
  /** Squares that must hold a piece. */
  pinned?: readonly Square[];
  /** Squares that may not hold a piece. They do not stop attacks. */
  forbidden?: readonly Square[];
}

export interface ParsedBoard {
  n: number;
  pieces: [row: number, column: number][];
  forbidden: [row: number, column: number][];
}

/** The file `chessboard-lab/solver.wasm`: its URL or, in Node, its path; its bytes; or compiled. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

/**
 * Loads the solver. Await it before any other call; calling it again does no harm.
 *
 * Give a `source` if a bundler has parted the module from its wasm file. It then serves
 * `openSolver` too.
 */
export function init(source?: Source): Promise<void>;

/** The squares that a queen on `at` reaches in one move, those a king does, and the difference. */
export function reach(query: ReachQuery): Reach;

/** The fewest knight moves from `from` to `to`, or `null` if there is no route. */
export function knightDistance(query: KnightQuery): bigint | null;

/** How many shortest paths there are. */
export function countKnightPaths(query: KnightQuery): bigint;

/** The `k`-th shortest path (default 1) with both its ends, or `null` if there is none. */
export function knightPath(query: KnightQuery, k?: Integer): [row: bigint, column: bigint][] | null;

/** How many solutions there are. */
export function countPlacements(query: PlacementQuery): bigint;

/** The columns of the `k`-th solution (default 1), or `null` past the last. */
export function placement(query: PlacementQuery, k?: Integer): number[] | null;

/** The number of the solution with these `n` columns, or `null` if they are not a solution. */
export function placementNumber(query: PlacementQuery, columns: readonly Integer[]): bigint | null;

/** Some solution, quickly and the same for the same `seed` (default 0), or `null` if there is none. */
export function anyPlacement(query: PlacementQuery, seed?: Integer): number[] | null;

/** Strings that join to the classic listing, produced as they are read. */
export function listing(query: PlacementQuery): Iterable<string>;

/** The boards in a text: grids, 0/1 matrices, lists of columns, pairs, square names or FEN. */
export function parseBoards(text: string): ParsedBoard[];

/** What a program must print: every solution, their number, any one, or the first few in order. */
export type Goal = "all" | "count" | "one" | "first";

/** What is left out of the task comes from the text. */
export interface CheckOptions extends Partial<PlacementQuery> {
  /** The default is `"auto"` if neither `piece` nor `n` is given, and otherwise `"all"`. */
  goal?: Goal | "auto";
  /** That of the text's file. It gives the task if it is exactly one under which the page saves. */
  name?: string;
  /** The language of `message` and of a refusal, such as `"ro"` or `"zh-CN"`. The default is `"en"`. */
  lang?: string;
}

export type Cause =
  | "one-diagonal"
  | "no-column-test"
  | "no-diagonal-test"
  | "and-for-or"
  | "skips-first-row"
  | "skips-previous-row"
  | "previous-row-only"
  | "misses-first-column"
  | "misses-last-column"
  | "past-last-column"
  | "stops-a-row-early"
  | "first-only"
  | "not-undone"
  | "shared-board"
  | "transposed"
  | "counter-wraps"
  | "cut-short"
  | "wrong-size";

export interface CheckedListing {
  /** `"partial"` has nothing false, but not all that the goal asks for. */
  verdict: "right" | "partial" | "wrong";
  /** With `n` and `goal`, the task that it was checked against. */
  piece: Piece;
  n: number;
  goal: Goal;
  /** How many boards it has, not counting one in which it breaks off. */
  boards: number;
  /** The mistakes with which the textbook program prints exactly these boards. */
  causes: Cause[];
  /** All that was found, how the text was read and which lines were skipped, on several lines. */
  message: string;
  /** From `#` on: the replay of the faulty program, or else the board in question. */
  link: string;
}

/** Judges what a program has printed, and names the mistake in the program if it can. */
export function checkListing(text: string, options?: CheckOptions): CheckedListing;

/** The first four run on our engines. The others are recognised, and refused by name. */
export type SourceLanguage = "pascal" | "python" | "c" | "cpp" | "java" | "csharp" | "javascript";

export interface SourceOptions {
  /** It is found if it is left out. */
  language?: SourceLanguage;
  /** The name of its file, which helps to find the language. */
  name?: string;
  /** The language of the messages. */
  lang?: CheckOptions["lang"];
}

export interface RunOptions extends SourceOptions {
  /** Its standard input. For a bare function, its arguments, as in `8` or `[1, 1], [4, 5], 8`. */
  input?: string;
  /** The only files that it can read, each by its name. */
  files?: Record<string, string>;
}

export interface ProgramOutput {
  language: SourceLanguage;
  output: string;
  /** Those that it has written. */
  files: Record<string, string>;
  error: {
    kind: "compile" | "crash" | "time" | "memory" | "output";
    line: number | null;
    message: string;
  } | null;
}

export interface ProgramOptions extends SourceOptions, Omit<CheckOptions, "goal"> {
  /** It is found if it is left out. */
  problem?: "reach" | "knight" | "place";
  /** The default is `"auto"`. `"queen"` is for Reach. */
  goal?: Goal | "auto" | "queen";
  /** With `cols`, for Knight and Reach: the one board of all the cases. */
  rows?: Integer;
  cols?: Integer;
}

export interface CheckedProgram {
  verdict: CheckedListing["verdict"];
  language: SourceLanguage;
  problem: "reach" | "knight" | "place";
  /** The ids of the mistakes that give its output. */
  causes: string[];
  /** The smallest case that fails. `null` if there is none, or if it does not compile. */
  failure: { input: string; expected: string; got: string } | null;
  /** Where it goes astray, in the smallest failing case that shows it. `null` if no step is sure. */
  astray: { line: number; square: [number, number] | null; step: number } | null;
  /** A sentence for each kind of damage from copying that was repaired. */
  mended: string[];
  /** All that was found, and how it was fed, on several lines. */
  message: string;
  /** From `#` on. */
  link: string;
}

export interface PlacementEffortOptions {
  /** The default is `"backtracking"`. */
  strategy?: "backtracking" | "forward" | "fewest" | "repair";
  /** Where `"repair"` starts. The default is 0. */
  seed?: Integer;
  /** Whether it stops at the `"first"` solution (default) or finds `"all"`, which repair cannot. */
  until?: "first" | "all";
}

export interface PlacementEffort {
  /** Every piece put down, also one that was taken back at once. */
  placed: bigint;
  /** How many it found. For `"repair"`, 0 means that it gave up, which proves nothing. */
  solutions: bigint;
}

export interface KnightEffortOptions {
  /** The default is `"breadth"`. */
  strategy?: "breadth" | "both-ends" | "a-star" | "depth";
}

export interface KnightEffort {
  /** Of the route that it found, which for `"depth"` is rarely a shortest one; `null` for none. */
  moves: bigint | null;
  /** The squares whose neighbours were listed. */
  expanded: bigint;
}

/** The work that a textbook strategy takes on a query. */
export function searchEffort(
  query: PlacementQuery,
  options?: PlacementEffortOptions,
): PlacementEffort;
export function searchEffort(query: KnightQuery, options?: KnightEffortOptions): KnightEffort;

/** What a method of a `Solver` takes after its call's own arguments. */
export interface CallOptions {
  /** Aborting stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets the fraction done, from 0 to 1, while work goes on whose length the solver can tell. */
  onProgress?: (done: number) => void;
}

/** What a method of a `Solver` rejects with if its worker dies. The next call gets a new worker. */
export interface Crash extends Error {
  code: "crashed";
}

/** The calls above, answered on workers. A refusal rejects with the same `code` and message. */
export interface Solver {
  reach(query: ReachQuery, options?: CallOptions): Promise<Reach>;
  knightDistance(query: KnightQuery, options?: CallOptions): Promise<bigint | null>;
  countKnightPaths(query: KnightQuery, options?: CallOptions): Promise<bigint>;
  knightPath: WithOptionalInteger<KnightQuery, ReturnType<typeof knightPath>>;
  /** This and the next two are spread over all the workers if they are long. */
  countPlacements(query: PlacementQuery, options?: CallOptions): Promise<bigint>;
  placement: WithOptionalInteger<PlacementQuery, number[] | null>;
  placementNumber(
    query: PlacementQuery,
    columns: readonly Integer[],
    options?: CallOptions,
  ): Promise<bigint | null>;
  anyPlacement: WithOptionalInteger<PlacementQuery, number[] | null>;
  /** Read it with `for await`. Await it first to have a bad query refused before any loop. */
  listing(
    query: PlacementQuery,
    options?: CallOptions,
  ): Promise<AsyncIterable<string>> & AsyncIterable<string>;
  parseBoards(text: string, options?: CallOptions): Promise<ParsedBoard[]>;
  /** Here and in `searchEffort`, `signal` and `onProgress` may also stand among the first options. */
  checkListing(
    text: string,
    checkOptions?: CheckOptions & CallOptions,
    options?: CallOptions,
  ): Promise<CheckedListing>;
  /** Runs a learner's program, which can reach nothing outside its run. */
  runProgram(
    source: string,
    runOptions?: RunOptions & CallOptions,
    options?: CallOptions,
  ): Promise<ProgramOutput>;
  /** Finds how to feed a program, and tests it on cases from small to large. */
  checkProgram(
    source: string,
    programOptions?: ProgramOptions & CallOptions,
    options?: CallOptions,
  ): Promise<CheckedProgram>;
  searchEffort(
    query: PlacementQuery,
    effortOptions?: PlacementEffortOptions & CallOptions,
    options?: CallOptions,
  ): Promise<PlacementEffort>;
  searchEffort(
    query: KnightQuery,
    effortOptions?: KnightEffortOptions & CallOptions,
    options?: CallOptions,
  ): Promise<KnightEffort>;
  /** Ends the workers. Calls under way, and any later ones, are rejected. */
  close(): Promise<void>;
}

/** A method whose `k` or `seed` may be left out. */
export interface WithOptionalInteger<Query, Value> {
  (query: Query, integer?: Integer, options?: CallOptions): Promise<Value>;
  (query: Query, options: CallOptions): Promise<Value>;
}

/** Opens a solver on `workers` threads, by default one for each core. It needs no `init`. */
export function openSolver(options?: {
  workers?: Integer;
  /** The folder of the engines' files, if not this package's `dist/engines/`. */
  engines?: string | URL;
}): Promise<Solver>;
