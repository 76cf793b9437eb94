/** What passes between `Engines` and the workers in `engines/`. */

/** Why a program has not ended well. `crates/tester/src/engine.rs` says what each part means. */
export interface Stop {
  kind: "compile" | "crash" | "time" | "memory" | "output" | "unsupported";
  line?: number | null;
  fault?: string;
  detail?: string;
  other?: string;
}

export interface Build {
  language: "c" | "cpp";
  source: string;
  hasLibrary: boolean;
  isChecked: boolean;
  isRecorded: boolean;
  memoryBytes: number;
}

/** A program that is to be recorded comes with its symbols, and with where its memory does not start as zero. */
export interface Executable {
  built: WebAssembly.Module;
  symbols?: string;
  data?: [address: number, length: number][];
}

export type Built = Executable | { stop: Stop };

/** `crates/trace/src/lib.rs` says what the parts of these two mean. */
export interface Scope {
  lastLine: number;
  lines: number;
  bytes: number;
}

export interface Trace {
  symbols: string;
  events: Uint8Array;
  isCut: boolean;
}

/** One run. */
export interface Order {
  source: string;
  input: Uint8Array;
  files: [name: string, bytes: Uint8Array][];
  isInputInAnyFile: boolean;
  seconds: number;
  outputBytes: number;
  memoryBytes: number;
  recorded: Scope | null;
}

export interface Ended {
  output: Uint8Array;
  errors: Uint8Array;
  files: [name: string, bytes: Uint8Array][];
  /** `prompt` is what it had printed when it first read its input, if it did. */
  reading: { prompt: Uint8Array | null; wantsMore: boolean; file: string | null };
  movesCursor?: boolean;
  stop: Stop | null;
  trace?: Trace | null;
  /** Whether the worker should be replaced. */
  isSpent?: boolean;
}

/** What a worker tells during a run. */
export type Note = { output: Uint8Array } | { reading: Ended["reading"] };

/** An engine's files by name, each in gzip. */
export type Packed = Record<string, BufferSource>;
