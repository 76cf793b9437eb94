/**
 * Keeps the address bar and the browser's history in step with the position.
 *
 * Browsers refuse more than 100 or 200 changes in ten seconds. So a run of play is written now and
 * then, and an entry that is refused waits its turn.
 *
 * @typedef {object} Entry
 * @property {string} address
 * @property {string | null} saved a link too long for the address bar, which the entry holds instead
 * @property {boolean} isNewEntry whether Back should return to the link before
 */

const WAIT_MILLISECONDS = 600;
/** Browsers keep about this many entries, so older ones need not wait. */
const MOST_WAITING = 50;

/** @type {Entry[]} */
let waiting = [];
let timer = 0;

export const currentLink = () => ({ address: location.hash, saved: history.state?.link ?? null });

/** @param {Entry} entry */
export function record({ address, saved, isNewEntry }) {
  const continued = isNewEntry ? undefined : waiting.pop();
  const entry = { address, saved, isNewEntry: continued?.isNewEntry ?? isNewEntry };
  waiting = [...waiting.slice(1 - MOST_WAITING), entry];
  if (isNewEntry || !timer) catchUp();
}

/** Writes all that waits, as far as the browser allows. */
export function catchUp() {
  const isBusy = waiting.length > 0;
  while (waiting.length > 0 && write(waiting[0])) waiting.shift();
  clearTimeout(timer);
  timer = isBusy ? window.setTimeout(catchUp, WAIT_MILLISECONDS) : 0;
}

/** Says whether the browser took it. Some refuse with an error, and some in silence. @param {Entry} entry */
function write({ address, saved, isNewEntry }) {
  const stamp = Math.random();
  try {
    history[isNewEntry ? "pushState" : "replaceState"]({ link: saved, stamp }, "", address);
  } catch {}
  return history.state?.stamp === stamp;
}

// The end of a drag on the timeline or of a held key leaves nothing waiting.
for (const type of ["pointerup", "keyup", "change"]) addEventListener(type, catchUp);

/**
 * @param {(isKnown: boolean) => void} listener called after Back or Forward, which lead to an entry
 * that is known, and after an edit in the address bar
 */
export function onTravel(listener) {
  const markAsKnown = () =>
    history.state || write({ ...currentLink(), address: location.href, isNewEntry: false });
  markAsKnown();
  addEventListener("popstate", ({ state }) => {
    waiting = [];
    markAsKnown();
    listener(state !== null);
  });
}
