/** Turns the bytes of files and of their names into text. `crates/decoder` does the work. */

import start, { decode } from "./decoder/decoder.js";
import { compile, once } from "./download.js";

export { crc32, decode } from "./decoder/decoder.js";

/** The others wait for this. */
export const loadDecoder = once(async () =>
  start({ module_or_path: await compile(new URL("./decoder/decoder_bg.wasm", import.meta.url)) }),
);

/** @param {Uint8Array} bytes */
export function decodeToString(bytes) {
  const text = decode(bytes);
  return typeof text === "string" ? text : new TextDecoder().decode(text);
}

/** One name is too short to tell its encoding, so they go together. @param {Uint8Array[]} names */
export function decodeNames(names) {
  const joined = Uint8Array.from(names.flatMap((name) => [...name.filter(Boolean), 0]));
  return decodeToString(joined).split("\0");
}
