/** Small sums with squares. @import { Square } from "../../generated/page/page.js" */

/**
 * @param {Square} one
 * @param {Square | null} other
 */
export const isSame = (one, other) => one[0] === other?.[0] && one[1] === other[1];

/**
 * @param {bigint} value
 * @param {bigint} least
 * @param {bigint} most
 */
export const clamp = (value, least, most) => (value < least ? least : value > most ? most : value);
