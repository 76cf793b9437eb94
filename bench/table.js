/** Prints figures as they come, and remembers the targets that were missed. */

/** @type {string[]} */
const missed = [];
let section = "";

/** @param {string} name */
export function heading(name) {
  section = name;
  console.log(`\n# ${name}`);
}

/**
 * A figure that has no target.
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 */
export function note(what, value, unit) {
  console.log(`${what.padEnd(62)} ${value.toFixed(value < 10 ? 2 : 1).padStart(8)} ${unit}`);
}

/**
 * @param {string} sign
 * @param {(value: number, target: number) => boolean} meets
 * @returns {(what: string, value: number, unit: string, target: number) => void}
 */
const judge = (sign, meets) => (what, value, unit, target) => {
  const isMet = meets(value, target);
  note(
    what,
    value,
    `${unit.padEnd(3)} ${`${sign} ${target}`.padEnd(8)} ${isMet ? "ok" : "MISSED"}`,
  );
  if (!isMet) miss(what.trim());
};

export const atMost = judge("<=", (value, target) => value <= target);
export const atLeast = judge(">=", (value, target) => value >= target);

/** @param {string} what */
export function miss(what) {
  missed.push(`${section}: ${what}`);
  process.exitCode = 1;
}

export function printSummary() {
  console.log(missed.length > 0 ? `\nMissed:\n${missed.join("\n")}` : "\nNo target was missed.");
}
