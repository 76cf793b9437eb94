/**
 * Writes the trace of a program in C or C++, as `crates/trace/src/events.rs` lays it out.
 * @import { Scope, Trace } from "../../module/engines/orders.js"
 */

import { Stopped } from "../streams.js";

const [LINE, CALL, RETURN, WRITE, FILL, FORGET, PRINT, ANCHOR, BLOCK] = Array(9).keys();
const OVERFLOW = 11;
/** `crates/instrument` looks for a function's result there. */
const RESULT_ADDRESS = 0;
/** The clock is read after so many lines. */
const LINES_PER_LOOK = 1024;
/** No event has more before its bytes. */
const LONGEST_HEAD = 4;

export class Recorder {
  #words = new Uint32Array(1 << 16);
  #bytes = new Uint8Array(this.#words.buffer);
  #length = 0;
  #lines = 0;
  #isCut = false;
  /** @type {WebAssembly.Memory | undefined} */
  #memory;
  #view = new Uint8Array();
  /** The lowest address on the stack that may have a value in the trace. */
  #lowest = Number.POSITIVE_INFINITY;
  /** For each call in progress, the top of its frame and its caller's line. @type {number[]} */
  #calls = [];
  #line = 0;
  /** How often the step has passed the head of a loop. */
  #turns = 0;

  /**
   * @param {Scope} scope
   * @param {number} seconds
   * @param {string} symbols
   */
  constructor(scope, seconds, symbols) {
    this.scope = scope;
    this.deadline = performance.now() + 1000 * seconds;
    this.symbols = symbols;
    /** @type {{line: number}[]} */
    this.functions = JSON.parse(symbols).functions;
  }

  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} stackBytes the stack comes first in it
   * @param {[number, number][]} data
   */
  start(memory, stackBytes, data) {
    this.#memory = memory;
    this.#add(FORGET, 0, 0, stackBytes);
    for (const [address, length] of data) this.imports.write(address, length);
  }

  /** What `hooks.c` calls. @type {Record<string, (...numbers: any[]) => void>} */
  imports = {
    reserve: (stack) => {
      this.#forgetBelow(stack);
      this.#calls.push(stack, this.#line);
    },
    enter: (index, frame) => {
      this.#add(CALL, index, frame);
      [this.#line, this.#turns] = [this.functions[index].line, 0];
    },
    anchor: (number, address) => this.#add(ANCHOR, number, address),
    // Each turn of a loop is a step, also where all of the loop is on one line.
    turn: () => void this.#turns++,
    line: (line) => {
      if (line === this.#line && this.#turns < 2) return;
      this.#turns = line === this.#line ? 1 : 0;
      this.#line = line;
      const isLate = ++this.#lines % LINES_PER_LOOK === 0 && performance.now() > this.deadline;
      if (isLate || this.#lines > this.scope.lines) this.#cut();
      this.#add(LINE, line);
    },
    result: (value) =>
      this.#addBytes(WRITE, RESULT_ADDRESS, new Uint8Array(BigInt64Array.of(value).buffer)),
    leave: () => {
      this.#add(RETURN, 0);
      [this.#line, this.#turns] = [this.#calls.pop() ?? 0, 0];
      this.#forgetBelow(this.#calls.pop() ?? 0);
    },
    write: (address, size) => {
      // Its view is emptied when the memory grows.
      if (this.#view.length === 0 && this.#memory) this.#view = new Uint8Array(this.#memory.buffer);
      this.#lowest = Math.min(this.#lowest, address);
      this.#addBytes(WRITE, address, this.#view.subarray(address, address + size));
    },
    fill: (address, byte, size) => {
      this.#lowest = Math.min(this.#lowest, address);
      this.#add(FILL, byte & 0xff, address, size);
    },
    block: (address, size) => this.#add(BLOCK, 0, address, size),
    overflow: () => this.#add(OVERFLOW, 0),
  };

  /**
   * The system's calls, with what they read into the program's memory noted.
   * @param {Record<string, (...numbers: any[]) => unknown>} system
   * @returns {typeof system}
   */
  watching(system) {
    /** @type {(file: number, buffers: number, count: number, total: number) => unknown} */
    const fd_read = (file, buffers, count, total) => {
      const error = system.fd_read(file, buffers, count, total);
      const view = new DataView(this.#memory?.buffer ?? new ArrayBuffer(0));
      let left = error ? 0 : view.getUint32(total, true);
      for (let buffer = buffers; left > 0; buffer += 8) {
        const size = Math.min(left, view.getUint32(buffer + 4, true));
        this.imports.write(view.getUint32(buffer, true), size);
        left -= size;
      }
      return error;
    };
    return { ...system, fd_read };
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    this.#addBytes(PRINT, undefined, bytes);
  }

  /** @returns {Trace} */
  finish() {
    const events = this.#bytes.slice(0, 4 * this.#length);
    return { symbols: this.symbols, events, isCut: this.#isCut };
  }

  /** The library writes there unseen. @param {number} top */
  #forgetBelow(top) {
    if (this.#lowest < top) this.#add(FORGET, 0, this.#lowest, top - this.#lowest);
    this.#lowest = Math.max(this.#lowest, top);
  }

  /** @type {(tag: number, number: number, first?: number, second?: number) => void} */
  #add(tag, number, first, second) {
    this.#makeRoom(0);
    this.#words[this.#length++] = (number << 4) | tag;
    if (first !== undefined) this.#words[this.#length++] = first;
    if (second !== undefined) this.#words[this.#length++] = second;
  }

  /** @type {(tag: number, address: number | undefined, bytes: Uint8Array) => void} */
  #addBytes(tag, address, bytes) {
    const words = Math.ceil(bytes.length / 4);
    this.#makeRoom(words + LONGEST_HEAD);
    this.#add(tag, bytes.length, address);
    this.#bytes.set(bytes, 4 * this.#length);
    this.#length += words;
  }

  /** @param {number} words besides a head */
  #makeRoom(words) {
    const needed = this.#length + LONGEST_HEAD + words;
    if (4 * needed > this.scope.bytes) this.#cut();
    if (needed <= this.#words.length) return;
    const larger = new Uint32Array(Math.min(2 * needed, this.scope.bytes / 4));
    larger.set(this.#words);
    [this.#words, this.#bytes] = [larger, new Uint8Array(larger.buffer)];
  }

  #cut() {
    this.#isCut = true;
    throw new Stopped({ kind: "time" });
  }
}
