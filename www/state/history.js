/** Keeps the address bar and the browser's history in step with the position. */

/** Chat and mail programs, and some browsers, cut longer links short. */
const LONGEST_LINK = 32_000;
/** Stands in the address bar for a link too long for it, which the history entry then holds. */
export const STAND_IN = "#too-large-for-a-link";

/** Browsers refuse history changes past about 100 in 30 seconds, so bursts are merged. */
const BURST = { writes: 70, milliseconds: 30_000 };
const MERGE_MILLISECONDS = 600;

/** @type {{link: string, isNewEntry: boolean} | null} */
let waiting = null;
/** @type {number[]} */
let recentWrites = [];
let timer = 0;

/** @param {string} link */
export const fitsInAddress = (link) => link.length <= LONGEST_LINK;

/** The link of the current history entry. */
export function currentLink() {
  return location.hash === STAND_IN ? (history.state?.link ?? STAND_IN) : location.hash;
}

/**
 * @param {string} link
 * @param {boolean} isNewEntry whether Back should return to the link before
 */
export function record(link, isNewEntry) {
  if (isNewEntry) catchUp();
  waiting = { link, isNewEntry: isNewEntry || (waiting?.isNewEntry ?? false) };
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
  const { link, isNewEntry } = waiting;
  const [state, address] = fitsInAddress(link) ? [null, link] : [{ link }, STAND_IN];
  try {
    history[isNewEntry ? "pushState" : "replaceState"](state, "", address);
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
  [waiting, timer] = [null, 0];
}

/** @param {() => void} listener called after Back, Forward, or an edit in the address bar */
export function onTravel(listener) {
  addEventListener("popstate", () => {
    forgetWaiting();
    listener();
  });
}
