/** The published counts, against which every timed count is checked. */

import { readFileSync } from "node:fs";

const file = new URL("../tests/data/known-answers.json", import.meta.url);
const { counts } = JSON.parse(readFileSync(file, "utf8"));
const SEQUENCES = { queen: "queens A000170", bishop: "bishops, one per row A185056" };

/**
 * @param {keyof typeof SEQUENCES} piece
 * @param {number} n
 */
export const knownCount = (piece, n) => BigInt(counts[SEQUENCES[piece]][n - 1]);
