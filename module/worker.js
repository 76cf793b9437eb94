/**
 * Runs requests in turn, a few milliseconds each, so that a long one holds up neither a short one
 * nor an order to stop. Any exception ends the worker: after a panic its memory cannot be trusted.
 * @import { Order } from "./job.js"
 * @import { Request } from "./wasm/solver.js"
 *
 * @typedef {{compiled: WebAssembly.Module} | {id: number, order: Order, request?: Request}} Message
 */

import { initSync, Task } from "./wasm/solver.js";

const TURN_MILLISECONDS = 8;
const REPORT_MILLISECONDS = 100;

// A variable, so that bundlers leave the import alone.
const NODE_THREADS = "node:worker_threads";
/** @type {Pick<MessagePort, "onmessage" | "postMessage">} */
const port =
  "postMessage" in globalThis
    ? globalThis
    : (await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_THREADS)).parentPort;

/** @type {Map<number, {task: Task, order: Order, reportedAt: number}>} */
const tasks = new Map();
// A message to itself lets orders in between turns, without a timer's least delay. Node would
// deliver a thousand of those before any order, but has setImmediate.
const turns = new MessageChannel();
const afterMessages = globalThis.setImmediate ?? (() => turns.port2.postMessage(null));
turns.port1.onmessage = runTurns;
let isTurnDue = false;

port.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
  if ("compiled" in data) initSync({ module: data.compiled });
  else obey(data.id, data.order, data.request);
  // A sign of life. Without it, a worker whose requests are all cancelled early would stay silent.
  if ("compiled" in data || data.order === "cancel") port.postMessage({});
  requestTurn();
};

/**
 * @param {number} id
 * @param {Order} order
 * @param {Request} [request]
 */
function obey(id, order, request) {
  if (request) tasks.set(id, { task: new Task(request), order, reportedAt: performance.now() });
  const entry = tasks.get(id);
  if (order === "cancel") end(id);
  else if (entry) entry.order = order;
}

/** @param {number} id */
function end(id) {
  tasks.get(id)?.task.free();
  tasks.delete(id);
}

function requestTurn() {
  if (!isTurnDue) afterMessages(runTurns);
  isTurnDue = true;
}

function runTurns() {
  isTurnDue = false;
  for (const [id, entry] of tasks) {
    if (entry.order === "pause") continue;
    const status = entry.task.run(TURN_MILLISECONDS);
    const isRunning = "progress" in status;
    if (isRunning) requestTurn();
    else end(id);
    if (!isRunning || performance.now() - entry.reportedAt > REPORT_MILLISECONDS) {
      entry.reportedAt = performance.now();
      port.postMessage({ id, status });
    }
  }
}
