/**
 * Runs requests in turn, a few milliseconds each, so that a long one holds up neither a short one
 * nor an order to stop. Any exception ends the worker: after a panic its memory cannot be trusted.
 * @import { Order } from "./job.js"
 * @import { Request } from "./wasm/solver.js"
 *
 * @typedef {{compiled: WebAssembly.Module} | {id: number, order: Order, request?: Request}} Message
 */

import { importFromNode } from "./download.js";
import { initSync, Task } from "./wasm/solver.js";

const TURN_MILLISECONDS = 8;
const REPORT_MILLISECONDS = 100;

/** @type {{onmessage: ((event: MessageEvent) => void) | null, postMessage(data: unknown): void}} */
let port;

/** The one that has waited longest comes first. @type {Map<number, {task: Task, order: Order, reportedAt: number}>} */
const tasks = new Map();
// A message to itself lets orders in between turns, without a timer's least delay. Node would
// deliver a thousand of those before any order, but has setImmediate.
const turns = new MessageChannel();
const afterMessages = globalThis.setImmediate ?? (() => turns.port2.postMessage(null));
turns.port1.onmessage = runNextTurn;
let isTurnDue = false;

// No top-level await, which bundlers refuse in their default format for workers.
if ("postMessage" in globalThis) listenOn(globalThis);
else importFromNode("node:worker_threads").then(({ parentPort }) => listenOn(parentPort));

/** @param {typeof port} parent */
function listenOn(parent) {
  port = parent;
  port.onmessage = ({ data }) => receive(data);
}

/** @param {Message} data */
function receive(data) {
  if ("compiled" in data) initSync({ module: data.compiled });
  else obey(data.id, data.order, data.request);
  // A sign of life. Without it, a worker whose requests are all cancelled early would stay silent.
  if ("compiled" in data || data.order === "cancel") port.postMessage({});
  requestTurn();
}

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
  // Most requests need one turn, and should not wait for it behind long ones.
  if (request && order === "run") runTurn(id);
}

/** @param {number} id */
function end(id) {
  tasks.get(id)?.task.free();
  tasks.delete(id);
}

function requestTurn() {
  if (!isTurnDue) afterMessages(runNextTurn);
  isTurnDue = true;
}

function runNextTurn() {
  isTurnDue = false;
  const next = [...tasks].find(([, { order }]) => order === "run");
  if (!next) return;
  runTurn(next[0]);
  requestTurn();
}

/** @param {number} id */
function runTurn(id) {
  const entry = tasks.get(id);
  if (!entry) return;
  const status = entry.task.run(TURN_MILLISECONDS);
  const isRunning = "progress" in status;
  tasks.delete(id);
  if (isRunning) tasks.set(id, entry);
  else entry.task.free();
  if (!isRunning || performance.now() - entry.reportedAt > REPORT_MILLISECONDS) {
    entry.reportedAt = performance.now();
    port.postMessage({ id, status });
  }
}
