/**
 * Keeps the address bar and the browser's history in step with the position.
 *
 * @typedef {object} Entry
 * @property {string} address
 * @property {string | null} saved a link too long for the address bar, which the entry holds instead
 * @property {boolean} isNewEntry whether Back should return to the link before
 */

/** Browsers refuse history changes past about 100 in 30 seconds, so bursts are merged. */
const BURST = { writes: 70, milliseconds: 30_000 };
const MERGE_MILLISECONDS = 600;

/** @type {Entry | null} */
let waiting = null;
/** @type {number[]} */
let recentWrites = [];
let timer = 0;

export const currentLink = () => ({ address: location.hash, saved: history.state?.link ?? null });

/** @param {Entry} entry */
export function record({ address, saved, isNewEntry }) {
  if (isNewEntry) catchUp();
  waiting = { address, saved, isNewEntry: isNewEntry || (waiting?.isNewEntry ?? false) };
  if (isNewEntry) catchUp();
  if (waiting) timer ||= window.setTimeout(flush, MERGE_MILLISECONDS);
}

/** Writes a waiting link at once, unless that would be too many. */
export function catchUp() {
  recentWrites = recentWrites.filter((time) => time > performance.now() - BURST.milliseconds);
  if (recentWrites.length < BURST.writes) flush();
}

function flush() {
  if (!waiting) return;
  const { address, saved, isNewEntry } = waiting;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](saved && { link: saved }, "", address);
    recentWrites.push(performance.now());
    forgetWaiting();
  } catch {
    clearTimeout(timer);
    timer = window.setTimeout(flush, MERGE_MILLISECONDS);
  }
}

// The end of a drag or of a held key leaves nothing waiting.
for (const type of ["pointerup", "keyup", "change"]) addEventListener(type, catchUp);

function forgetWaiting() {
  clearTimeout(timer);
  waiting = null;
  timer = 0;
}

/** @param {() => void} listener called after Back, Forward, or an edit in the address bar */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    forgetWaiting();
    listener();
  });
}
