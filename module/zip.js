/** The part of fflate that reads a zip. It is loaded when the first zip is opened. */

export { Unzip, UnzipInflate } from "fflate";
