/**
 * Keeps the site for use offline, and moves on to a new release when there is one. The new one waits
 * until the page reloads, because the old page may yet need its own files to start a worker.
 */

import { showOffer } from "../ui/alert.js";
import { word } from "../ui/words.js";

let hasBeenUsed = false;

export async function keepOffline() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(
      type,
      () => {
        hasBeenUsed = true;
      },
      { once: true },
    );
  }
  try {
    const workers = navigator.serviceWorker;
    watchForRelease(workers, await workers.register("./sw.js"));
  } catch {
    // Where it is refused, as in a sandboxed frame, the page still works online.
  }
}

/**
 * @param {ServiceWorkerContainer} workers
 * @param {ServiceWorkerRegistration} registration
 */
function watchForRelease(workers, registration) {
  let isKept = workers.controller !== null;
  // Another tab has moved on to the new release.
  workers.oncontrollerchange = () => {
    if (isKept) whenAllowed(() => location.reload());
    isKept = true;
  };
  const takeWaiting = () => {
    if (!isKept || !registration.waiting) return;
    whenAllowed(() => {
      workers.oncontrollerchange = () => location.reload();
      registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    });
  };
  const watchInstalling = () =>
    registration.installing?.addEventListener("statechange", takeWaiting);
  registration.onupdatefound = watchInstalling;
  watchInstalling();
  takeWaiting();
}

/**
 * The address holds the position, but not typed text or a count under way: so a user is asked.
 * @param {() => void} run
 */
function whenAllowed(run) {
  if (hasBeenUsed) showOffer(word("new-version"), { name: word("reload"), run });
  else run();
}
