/** The size of the site, gzipped. After the first view, the service worker stores all of it. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./browser.js";
import { atMost, note } from "./table.js";

/** @param {string[]} files */
const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 6 }).length, 0) / 1000;

export function benchDownload() {
  const names = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  const files = names.map((name) => join(DIST, name)).filter((file) => statSync(file).isFile());
  const isSolver = (/** @type {string} */ file) => /^(solver|worker)/.test(basename(file));
  const isLate = (/** @type {string} */ file) => /^(zip|colouring)-/.test(basename(file));
  const page = files.filter((file) => !isSolver(file) && !isLate(file));
  atMost("The page and its first view, gzipped", kilobytes(page), "KB", 500);
  note("The solver and its worker, which come later", kilobytes(files.filter(isSolver)), "KB");
  note(
    "The zip reader and the colours of code, which do too",
    kilobytes(files.filter(isLate)),
    "KB",
  );
}
