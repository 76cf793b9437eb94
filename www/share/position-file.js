/** A position as a file, for when it is too large for a link. */

const FORMAT = "chessboard-lab";
const VERSION = 1;

/** @param {string} link */
export const writePositionFile = (link) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, link })}\n`;

/**
 * The link in a position file, or `null` if `file` is some other text.
 * @param {Blob} file
 * @returns {Promise<string | null>}
 */
export async function readPositionFile(file) {
  if (!(await file.slice(0, 200).text()).trimStart().startsWith("{")) return null;
  const text = await file.text();
  if (!text.includes(`"${FORMAT}"`)) return null;
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error("The position file is damaged: it is not whole JSON.");
  }
  if (saved.version !== VERSION) {
    throw new Error(
      `The position file has version ${saved.version}, but this page reads version ${VERSION}.`,
    );
  }
  if (typeof saved.link !== "string")
    throw new Error("The position file is damaged: it has no link.");
  return saved.link;
}
