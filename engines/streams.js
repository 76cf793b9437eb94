/**
 * All that a program in C or Python can read and write in one run: three streams, and files in memory.
 * @import { Ended, Note, Order, Stop } from "../module/engines/orders.js"
 */

import { Fd, File, OpenFile, wasi } from "@bjorn3/browser_wasi_shim";

const KEPT_ERROR_BYTES = 1 << 16;
const MOST_OPENINGS = 10_000;
/** A run that hangs keeps what it has told, and a message for every line would slow a long one. */
const MOST_NOTES = 200;
const NOTHING = new Uint8Array();

/** Thrown through the program, to end it. */
export class Stopped {
  /** @param {Stop | null} stop */
  constructor(stop) {
    this.stop = stop;
  }
}

/** Its capacity doubles, where the library's file is copied on every write. */
function writeAt(
  /** @type {File} */ file,
  /** @type {number} */ at,
  /** @type {Uint8Array} */ bytes,
) {
  const end = at + bytes.length;
  if (end > file.data.buffer.byteLength) {
    const larger = new Uint8Array(2 * end);
    larger.set(file.data);
    file.data = larger.subarray(0, end);
  } else if (end > file.data.length) {
    file.data = new Uint8Array(file.data.buffer, 0, end);
  }
  file.data.set(bytes, at);
}

class MemoryFile extends OpenFile {
  /**
   * @param {File} file
   * @param {{onRead?(bytes: number): void, onWrite?(growth: number, bytes: Uint8Array): void}} watcher
   */
  constructor(file, watcher) {
    super(file);
    this.watcher = watcher;
  }

  /** @param {number} size */
  fd_read(size) {
    const read = super.fd_read(size);
    if (size > 0) this.watcher.onRead?.(read.data.length);
    return read;
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    if (!this.watcher.onWrite) return { ret: wasi.ERRNO_BADF, nwritten: 0 };
    const at = Number(this.file_pos);
    this.watcher.onWrite(Math.max(0, at + bytes.length - this.file.data.length), bytes);
    writeAt(this.file, at, bytes);
    this.file_pos += BigInt(bytes.length);
    return { ret: 0, nwritten: bytes.length };
  }

  // These would grow the file uncounted.
  fd_allocate = () => wasi.ERRNO_NOTSUP;
  fd_filestat_set_size = () => wasi.ERRNO_NOTSUP;
  fd_pwrite = () => ({ ret: wasi.ERRNO_NOTSUP, nwritten: 0 });
}

/** It passes for a terminal, so that C writes each line at once. */
class Terminal extends Fd {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super();
    this.write = write;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    if (bytes.length > 0) this.write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

export class Streams {
  #output = new File(NOTHING);
  #errors = new File(NOTHING);
  /** @type {Map<string, File>} */
  #files = new Map();
  /** @type {Set<string>} */
  #written = new Set();
  /** @type {Ended["reading"]} */
  #reading = { prompt: null, wantsMore: false, file: null };
  #bytes = 0;
  #openings = 0;
  #notes = 0;

  /**
   * @param {Order} order
   * @param {(note: Note) => void} tell
   * @param {(bytes: Uint8Array) => void} [onOutput] gets all that goes to the console or to a file
   */
  constructor(order, tell, onOutput) {
    this.onOutput = onOutput;
    this.order = order;
    this.tell = tell;
    for (const [name, bytes] of order.files) this.#files.set(name, new File(bytes));
    /** Standard input, output and error. */
    this.standard = [
      this.#openInput(),
      new Terminal((bytes) => this.#print(bytes)),
      new Terminal((bytes) => {
        const { length } = this.#errors.data;
        if (length < KEPT_ERROR_BYTES) writeAt(this.#errors, length, bytes);
      }),
    ];
  }

  /**
   * `null` if there is no such file. Folders are ignored, so `C:\work\dame.in` is `dame.in`.
   * @param {string} path
   * @param {{creates: boolean, truncates: boolean, appends: boolean}} mode
   */
  open(path, { creates, truncates, appends }) {
    const name = nameIn(path);
    if (++this.#openings > MOST_OPENINGS) throw new Stopped({ kind: "memory" });
    if (/^(stdout|con)$/i.test(name) && creates) return this.standard[1];
    if (/^(stdin|con)$/i.test(name)) return this.standard[0];
    if (truncates || (creates && !this.#files.has(name))) {
      this.#files.set(name, new File(NOTHING));
      this.#written.add(name);
    }
    const file = this.#files.get(name);
    if (!file) {
      if (!this.order.isInputInAnyFile) return null;
      this.#reading.file ??= name;
      return this.#openInput();
    }
    /** @type {(growth: number, bytes: Uint8Array) => void} */
    const onWrite = (growth, bytes) => {
      this.#count(growth);
      this.onOutput?.(bytes);
      this.#written.add(name);
    };
    const opened = new MemoryFile(file, { onWrite });
    if (appends) opened.file_pos = file.size;
    return opened;
  }

  /** @param {string} path */
  sizeOf(path) {
    return this.#files.get(nameIn(path))?.data.length;
  }

  /** @type {(stop: Stop | null) => Ended} */
  end(stop) {
    const written = [...this.#files].filter(([name]) => this.#written.has(name));
    return {
      output: this.#output.data.slice(),
      errors: this.#errors.data.slice(),
      files: written.map(([name, { data }]) => [name, data.slice()]),
      reading: this.#reading,
      stop,
    };
  }

  #openInput() {
    /** @param {number} bytes */
    const onRead = (bytes) => {
      this.#reading.prompt ??= this.#output.data.slice();
      this.#reading.wantsMore ||= bytes === 0;
      this.#note({ reading: this.#reading });
    };
    return new MemoryFile(new File(this.order.input), { onRead });
  }

  /** @param {Uint8Array} bytes */
  #print(bytes) {
    this.#count(bytes.length);
    this.onOutput?.(bytes);
    writeAt(this.#output, this.#output.data.length, bytes);
    this.#note({ output: bytes });
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#bytes += bytes;
    if (this.#bytes > this.order.outputBytes) throw new Stopped({ kind: "output" });
  }

  /** @param {Note} note */
  #note(note) {
    if (this.#notes++ < MOST_NOTES) this.tell(note);
  }
}

/** @param {string} path */
const nameIn = (path) => path.replace(/.*[/\\]/, "");

/** A file that every run may read and none can change. @param {File} file */
export const readOnly = (file) => new MemoryFile(file, {});

/** Why a program has thrown out of its WebAssembly. @type {(error: unknown) => Stop | null} */
export function stopFor(error) {
  if (error instanceof Stopped) return error.stop;
  // Firefox has a class of its own for a stack that is full.
  const isTooDeep = error instanceof Error && /call stack|recursion/i.test(error.message);
  if (isTooDeep) return { kind: "memory", fault: "stack-overflow" };
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  if (/by zero/i.test(error.message)) return { kind: "crash", fault: "division-by-zero" };
  return { kind: "crash", fault: /unreachable/i.test(error.message) ? "aborted" : "bad-address" };
}
