/** Writes numbers, times, sizes and hints for people. */

/** The verb for acting on a square with this device. */
export const CLICK = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";

/** 50! still fits. A longer number is cut short in a sentence. */
const MOST_DIGITS = 66;

/** @param {bigint | number} number */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {bigint | number} number */
export const isTooLong = (number) => String(number).length > MOST_DIGITS;

/** @param {bigint | number} number */
export function brief(number) {
  if (!isTooLong(number)) return grouped(number);
  const digits = String(number);
  return `${digits.slice(0, 6)}…${digits.slice(-6)} (${grouped(digits.length)} digits)`;
}

/**
 * @param {bigint | number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${brief(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {[string, number][]} */
const TIME_UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} seconds */
export function roughTime(seconds) {
  const [unit, length] = TIME_UNITS.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
  const amount = Math.max(1, Math.round(Number((seconds / length).toPrecision(2))));
  return `about ${counted(BigInt(amount), unit)}`;
}

/** @param {bigint} bytes */
export function fileSize(bytes) {
  const size = Number(bytes);
  if (size < 1024) return counted(size, "byte");
  return size < 2 ** 20 ? `${Math.round(size / 1024)} KB` : `${(size / 2 ** 20).toFixed(1)} MB`;
}
