/**
 * Runs tasks in turn, a few milliseconds each, so that a long one holds up neither a short one nor
 * an order to stop.
 * @import { TaskName } from "./tasks"
 */

import * as solver from "../../module/wasm/solver.js";

const TURN_MILLISECONDS = 8;
const REPORT_MILLISECONDS = 100;

/** @type {Map<number, {task: solver.Task, isPaused: boolean, reportedAt: number}>} */
const tasks = new Map();
// A message to itself lets orders in between turns, without a timer's least delay.
const turns = new MessageChannel();
let isTurnDue = false;

self.onmessage = ({ data: { module, id, name, args, order } }) => {
  const entry = tasks.get(id);
  if (module) solver.initSync({ module });
  else if (name) begin(id, name, args);
  else if (order === "cancel") cancel(id);
  else if (entry) entry.isPaused = order === "pause";
  requestTurn();
};

/**
 * @param {number} id
 * @param {TaskName} name
 * @param {unknown[]} args
 */
function begin(id, name, args) {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: any task may be asked for.
  const task = Reflect.apply(solver[name], undefined, args);
  tasks.set(id, { task, isPaused: false, reportedAt: performance.now() });
}

/** Answered, or a worker whose tasks are all replaced before they report would seem dead. @param {number} id */
function cancel(id) {
  end(id);
  postMessage({ id });
}

/** @param {number} id */
function end(id) {
  tasks.get(id)?.task.free();
  tasks.delete(id);
}

function requestTurn() {
  if (!isTurnDue) turns.port2.postMessage(null);
  isTurnDue = true;
}

turns.port1.onmessage = () => {
  isTurnDue = false;
  for (const [id, entry] of tasks) {
    if (entry.isPaused) continue;
    const status = runTurn(entry.task);
    const isRunning = "progress" in status;
    if (isRunning) requestTurn();
    else end(id);
    if (!isRunning || performance.now() - entry.reportedAt > REPORT_MILLISECONDS) {
      entry.reportedAt = performance.now();
      postMessage({ id, ...status });
    }
  }
};

/** @param {solver.Task} task */
function runTurn(task) {
  try {
    return task.run(TURN_MILLISECONDS);
  } catch (error) {
    if (error instanceof Error && "code" in error) return { refusal: error.message };
    // Anything but a refusal poisons the instance. Thrown on, it has the page replace the worker.
    throw error;
  }
}
