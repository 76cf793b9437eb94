/** Keeps the site for use offline, and moves on to a new release when there is one. */

import { showNotice } from "../ui/alert.js";

export function keepOffline() {
  let workers;
  try {
    workers = navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
  }
  if (!workers) return;
  let isKept = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isKept) moveToNewRelease();
    isKept = true;
  });
  // Where it is refused, as in some private windows, the page still works online.
  workers.register("./sw.js").catch(() => {});
}

/** The address holds the position, but not typed text or a count under way: so a user is asked. */
function moveToNewRelease() {
  const run = () => location.reload();
  if (navigator.userActivation?.hasBeenActive === false) run();
  else showNotice("A new version is ready.", { name: "Reload", run });
}
