/**
 * What differs between a browser's workers and Node's.
 *
 * @typedef {object} WorkerHandle
 * @property {(message: unknown) => void} post
 * @property {() => unknown} end
 *
 * @typedef {object} Platform
 * @property {number} cores
 * @property {boolean} reportsDeaths whether a worker that the system kills raises an event
 * @property {(onMessage: (data: any) => void, onDeath: (cause: string) => void) => WorkerHandle} spawn
 */

import { importFromNode } from "./download.js";

/**
 * @param {string | null} [script] the text of the worker's script, to run in place of its file
 * @returns {Promise<Platform>}
 */
export async function findPlatform(script = null) {
  if (typeof Worker === "undefined") return inNode(script);
  const address = script && URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  // Bundlers find the worker's script by this exact form.
  return inBrowser(() =>
    address
      ? new Worker(address)
      : new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  );
}

/** @type {(makeWorker: () => Worker) => Platform} */
export function inBrowser(makeWorker) {
  return {
    cores: navigator.hardwareConcurrency || 2,
    reportsDeaths: false,
    spawn(onMessage, onDeath) {
      const worker = makeWorker();
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        const { message, filename, lineno, colno } = event;
        onDeath(
          message ? `${message} at ${filename}:${lineno}:${colno}` : "its script did not load",
        );
      };
      return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
    },
  };
}

/** @type {(script: string | null) => Promise<Platform>} */
async function inNode(script) {
  /** @type {typeof import("node:worker_threads")} */
  const threads = await importFromNode("node:worker_threads");
  /** @type {typeof import("node:os")} */
  const system = await importFromNode("node:os");
  // A variable, so that a bundler for browsers does not make a second copy of the script.
  const file = "./worker.js";
  return {
    cores: system.availableParallelism(),
    reportsDeaths: true,
    spawn(onMessage, onDeath) {
      // A worker would inherit flags, such as --input-type, that are errors for a file.
      const worker = new threads.Worker(script ?? new URL(file, import.meta.url), {
        eval: script !== null,
        execArgv: [],
      });
      worker.on("message", onMessage);
      worker.on("error", (error) => onDeath(error.stack ?? String(error)));
      worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
      // An idle worker does not keep the process alive. The watchdog's timer does while it is busy.
      worker.unref();
      return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
    },
  };
}
