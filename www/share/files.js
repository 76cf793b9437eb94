/** Hands files and text to the user, and takes files from them. */

import { showNotice } from "../ui/alert.js";
import { html } from "../ui/dom.js";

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
 * @param {string} what names the text, to start a sentence
 * @param {string} text
 */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`${what} copied.`);
  } catch {
    saveFile("chessboard-lab.txt", text, "text/plain");
    showNotice(`The browser allows no copying here. ${what} saved as a file instead.`);
  }
}

/** Never settles if the user chooses none. @returns {Promise<File>} */
export function chooseFile() {
  const input = html("input", { type: "file" });
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => input.files?.[0] && resolve(input.files[0]);
  });
}
