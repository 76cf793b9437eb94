/**
 * Runs a program that Clang has built. It is WebAssembly, and so reaches only what it is given here.
 * @import { Ended, Executable, Note, Order } from "../module/engines/orders.js"
 */

import { PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { Recorder } from "./clang/recorder.js";
import { serve } from "./serve.js";
import { Stopped, Streams, stopFor } from "./streams.js";

/** Memory starts at address 0, so writing through a null pointer is found only afterwards. */
const NULL_BYTES = 1024;
/** HackerRank's programs write their answer there. */
const ENVIRONMENT = ["OUTPUT_PATH=/dev/stdout"];

class Folder extends PreopenDirectory {
  /** @param {Streams} streams */
  constructor(streams) {
    super("/", new Map());
    this.streams = streams;
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(_flags, path, how, _rights, _inherited, more) {
    const fd_obj = this.streams.open(path, {
      creates: (how & wasi.OFLAGS_CREAT) !== 0,
      truncates: (how & wasi.OFLAGS_TRUNC) !== 0,
      appends: (more & wasi.FDFLAGS_APPEND) !== 0,
    });
    return { ret: fd_obj ? 0 : wasi.ERRNO_NOENT, fd_obj };
  }

  path_create_directory = () => wasi.ERRNO_NOTSUP;
}

/** @type {(order: Order & Executable, tell: (note: Note) => void) => Promise<Ended>} */
async function carryOut(order, tell) {
  const { recorded, seconds, symbols } = order;
  // It must stop itself before its worker is ended.
  const recorder = recorded && symbols ? new Recorder(recorded, seconds - 1, symbols) : undefined;
  const streams = new Streams(order, tell, (bytes) => recorder?.print(bytes));
  return { ...(await run(order, streams, recorder)), trace: recorder?.finish() };
}

/** @type {(program: Executable, streams: Streams, recorder?: Recorder) => Promise<Ended>} */
async function run({ built, data = [] }, streams, recorder) {
  const system = new WASI(["program"], ENVIRONMENT, [...streams.standard, new Folder(streams)], {
    debug: false,
  });
  /** @type {(fault: string) => (line: number, index?: bigint) => never} */
  const crash = (fault) => (line, index) => {
    throw new Stopped({ kind: "crash", fault, line: line || null, detail: String(index ?? "") });
  };
  // `clang/support.c` calls these.
  const support = {
    out_of_memory() {
      throw new Stopped({ kind: "memory" });
    },
    bad_index: crash("bad-index"),
    bad_address: crash("bad-address"),
    division_by_zero: crash("division-by-zero"),
  };
  const imports = {
    wasi_snapshot_preview1: recorder?.watching(system.wasiImport) ?? system.wasiImport,
    support,
    recorder: recorder?.imports ?? {},
  };
  const instance = await WebAssembly.instantiate(built, imports).catch((error) => {
    if (error instanceof RangeError) throw error;
  });
  if (!instance) return streams.end({ kind: "unsupported", fault: "outside" });
  const exports = /** @type {any} */ (instance.exports);
  try {
    recorder?.start(exports.memory, exports.__stack_pointer.value, data);
    const code = system.start({ exports });
    if (new Uint8Array(exports.memory.buffer, 0, NULL_BYTES).some(Boolean))
      return streams.end({ kind: "crash", fault: "bad-address" });
    return streams.end(code ? { kind: "crash", fault: "exit-code", detail: String(code) } : null);
  } catch (error) {
    // The stack comes first in memory, and grows down past 0.
    const isTooDeep = exports.__stack_pointer.value < NULL_BYTES;
    // The library throws words for what it does not do, such as sockets.
    if (typeof error === "string") return streams.end({ kind: "unsupported", fault: "outside" });
    return streams.end(isTooDeep ? { kind: "memory", fault: "stack-overflow" } : stopFor(error));
  }
}

serve(async () => carryOut);
