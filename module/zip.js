/** The part of unzipit that reads a zip. It is loaded when the first zip is opened. */

export { unzipRaw } from "unzipit";
