/** Prints figures as they come, one to a row. */

/** @type {(what: string, value: number, unit: string) => void} */
export function note(what, value, unit) {
  console.log(`${what.padEnd(62)} ${value.toFixed(value < 10 ? 2 : 1).padStart(8)} ${unit}`);
}

/** @type {(what: string, milliseconds: number) => void} */
export const noteTime = (what, milliseconds) =>
  milliseconds < 1000 ? note(what, milliseconds, "ms") : note(what, milliseconds / 1000, "s");
