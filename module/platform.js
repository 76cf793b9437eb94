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

/** @returns {Promise<Platform>} */
export async function findPlatform() {
  return typeof Worker === "undefined" ? inNode() : inBrowser();
}

/** @returns {Platform} */
function inBrowser() {
  return {
    cores: navigator.hardwareConcurrency || 2,
    reportsDeaths: false,
    spawn(onMessage, onDeath) {
      // Bundlers find the worker's script by this exact form.
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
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

/** @returns {Promise<Platform>} */
async function inNode() {
  /** @type {typeof import("node:worker_threads")} */
  const threads = await importFromNode("node:worker_threads");
  /** @type {typeof import("node:os")} */
  const system = await importFromNode("node:os");
  // A variable, so that a bundler for browsers does not make a second copy of the script.
  const script = "./worker.js";
  return {
    cores: system.availableParallelism(),
    reportsDeaths: true,
    spawn(onMessage, onDeath) {
      // A worker would inherit flags, such as --input-type, that are errors for a file.
      const worker = new threads.Worker(new URL(script, import.meta.url), { execArgv: [] });
      worker.on("message", onMessage);
      worker.on("error", (error) => onDeath(error.stack ?? String(error)));
      worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
      // An idle worker does not keep the process alive. The watchdog's timer does while it is busy.
      worker.unref();
      return { post: (message) => worker.postMessage(message), end: () => worker.terminate() };
    },
  };
}
