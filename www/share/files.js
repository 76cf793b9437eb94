/** Hands files and text to the user, and reads files. */

import { showNotice } from "../ui/alert.js";
import { html } from "../ui/dom.js";
import { word } from "../ui/words.js";

/** A browser may still be reading a download for a while after the click. */
const KEEP_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function saveFile(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/**
 * @param {string} text
 * @param {string} notice says that it was copied
 */
export async function copy(text, notice) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(notice);
  } catch {
    saveFile("chessboard-lab.txt", text, "text/plain");
    showNotice(word("copy-refused"));
  }
}

/**
 * Unlike `Blob.text`, a `FileReader` heeds a byte order mark, and so reads the UTF-16 of Windows.
 * @param {Blob} file
 * @returns {Promise<string | null>} `null` if it cannot be read
 */
export function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
  });
}
