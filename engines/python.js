/**
 * Runs a program on Pyodide. Each run starts from a copy of the same memory, so none affects the next.
 * @import { Ended, Note, Order, Stop, Trace } from "../module/engines/orders.js"
 * @import { Imports } from "./python/system.js"
 */

import { File } from "@bjorn3/browser_wasi_shim";
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createModule from "pyodide/pyodide.asm.mjs";
import { bytesOf } from "./packed.js";
import { denied, HARMLESS, systemFor } from "./python/system.js";
import { serve } from "./serve.js";
import { Stopped, Streams, stopFor } from "./streams.js";

/** Memory cannot shrink, and all of it is cleared for each run. With more, the worker is replaced. */
const MOST_KEPT_BYTES = 128 << 20;
/** The file in which the harness says how the program has ended. */
const ENDING = ".ending";
/** Each may import those before it. */
const MODULES = ["touches", "recorder", "harness"];

/** @type {Stop} */
const ABORTED = { kind: "crash", fault: "aborted" };

/** The imports in force, while a program runs. @type {Imports | null} */
let system = null;
/** Pyodide's own. @type {Imports} */
const unguarded = {};

/** @param {Imports} imports */
function guard(imports) {
  for (const [name, own] of Object.entries(imports)) {
    if (typeof own !== "function" || HARMLESS.has(name)) continue;
    unguarded[name] = own;
    /** @param {unknown[]} args */
    const guarded = (...args) => (system ? (system[name] ?? (() => denied(name))) : own)(...args);
    // Emscripten keeps a function's signature on it.
    imports[name] = Object.assign(guarded, own);
  }
}

/** Gives the WebAssembly's exports, and the standard library by its path. */
async function startPython() {
  /** @type {any} */
  let exports;
  /** @param {any} settings */
  const createPyodideModule = (settings) =>
    createModule({
      ...settings,
      /** @type {(imports: {env: Imports}, done: Function) => unknown} */
      instantiateWasm(imports, done) {
        guard(imports.env);
        return settings.instantiateWasm(imports, (/** @type {any[]} */ ...made) => {
          exports = made[0].exports;
          done(...made);
        });
      },
    });
  const pyodide = await loadPyodide({ indexURL: "/", createPyodideModule });
  for (const name of MODULES) {
    const made = `import sys; sys.modules["${name}"] = made = type(sys)("${name}"); vars(made)`;
    const source = new TextDecoder().decode(await bytesOf(`${name}.py`));
    pyodide.runPython(source, { globals: pyodide.runPython(made) });
  }
  pyodide.runPython(`sys.harness = sys.modules.pop("harness"); sys.harness.settle()`);
  const path = pyodide.runPython("sys.path[0]");
  return { exports, path, library: new File(await bytesOf("python_stdlib.zip")) };
}

serve(async () => {
  const { exports, path, library } = await startPython();
  const { memory, __stack_pointer: stackPointer } = exports;
  const bytes = () => new Uint8Array(memory.buffer);
  /** @param {string} name of a function of the harness */
  function callable(name) {
    const text = new TextEncoder().encode(`__import__("sys").harness.${name}()\0`);
    const address = exports.malloc(text.length);
    bytes().set(text, address);
    return () => exports.PyRun_SimpleString(address);
  }
  const [prepare, run] = ["prepare", "run"].map(callable);
  // Python now asks for signals as it goes, which is where the clock is read.
  bytes()[exports.Py_EMSCRIPTEN_SIGNAL_HANDLING.value] = 1;
  const stackStart = stackPointer.value;
  const fresh = bytes().slice();
  /** The memory once the latest program's imports are made. */
  let prepared = { source: "", memory: fresh };
  /** Python may then lack the memory to say how the program has ended. */
  let isFull = false;

  /**
   * @param {() => void} step
   * @param {Uint8Array} start the memory to start from
   * @param {Order} order
   * @param {Streams} streams
   */
  function contained(step, start, order, streams) {
    bytes().set(start);
    bytes().fill(0, start.length);
    stackPointer.value = stackStart;
    isFull = false;
    // A recorder must stop the run itself, and have the time to hand its trace over.
    const scope = order.recorded && { ...order.recorded, seconds: order.seconds - 1 };
    const [source, scopeFile] = [order.source, JSON.stringify(scope ?? null)].map(
      (text) => new File(new TextEncoder().encode(text)),
    );
    const deadline = performance.now() + 1000 * order.seconds;
    system = {
      ...systemFor(
        streams,
        new Map([
          [path, library],
          ["/engine/source", source],
          ["/engine/scope", scopeFile],
        ]),
        memory,
      ),
      _Py_CheckEmscriptenSignals_Helper() {
        if (performance.now() > deadline) throw new Stopped({ kind: "time" });
        return 0;
      },
      emscripten_resize_heap(size) {
        const hasGrown = size >>> 0 <= order.memoryBytes && unguarded.emscripten_resize_heap(size);
        isFull ||= !hasGrown;
        return hasGrown;
      },
    };
    step();
  }

  /** @type {(order: Order, tell: (note: Note) => void) => Ended} */
  return (order, tell) => {
    const streams = new Streams(order, tell);
    /** @type {Stop | null | undefined} */
    let stop;
    try {
      if (prepared.source !== order.source || prepared.memory === fresh) {
        contained(prepare, fresh, order, new Streams(order, () => {}));
        prepared = { source: order.source, memory: bytes().slice() };
      }
      contained(run, prepared.memory, order, streams);
    } catch (error) {
      stop = stopFor(error);
    }
    const ended = streams.end(null);
    const written = ended.files.find(([name]) => name === ENDING);
    const ending = endingIn(written?.[1], bytes());
    if (stop === undefined) stop = ending.stop;
    return {
      ...ended,
      files: ended.files.filter((file) => file !== written),
      stop: isFull && stop?.fault === "aborted" ? { kind: "memory" } : stop,
      trace: ending.trace,
      isSpent: memory.buffer.byteLength > MOST_KEPT_BYTES,
    };
  };
});

/**
 * The program could have written this file too.
 * @type {(file: Uint8Array | undefined, memory: Uint8Array) => {stop: Stop | null, trace?: Trace}}
 */
function endingIn(file, memory) {
  try {
    const { stop, trace } = JSON.parse(new TextDecoder().decode(file));
    const recorded = trace && {
      symbols: String(JSON.stringify(trace.symbols)),
      events: memory.slice(trace.address, trace.address + trace.length),
      isCut: trace.isCut === true,
    };
    return { stop: stop === null ? null : soundStop(stop), trace: recorded || undefined };
  } catch {
    return { stop: ABORTED };
  }
}

/** @type {(stop: any) => Stop} */
function soundStop({ kind, line, fault = "", detail = "" }) {
  const isSound = ["compile", "crash", "memory"].includes(kind) && (line ?? 0) === line >>> 0;
  return isSound ? { kind, line, fault: String(fault), detail: String(detail) } : ABORTED;
}
