/**
 * Reads the files, folders and zips that `check` is given, or standard input.
 * @import { Readable } from "node:stream"
 * @import { Opened } from "./wasm/command.js"
 */

import { createReadStream, openAsBlob } from "node:fs";
import { access, constants, readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { byName, Uploads } from "../module/uploads.js";
import { hasRoomFor, mostBytes } from "./wasm/command.js";

const STANDARD_INPUT = "-";

/** As browsers decode: UTF-8, unless a byte order mark says UTF-16. @param {Blob} blob */
const readText = (blob) =>
  blob.arrayBuffer().then(
    (bytes) => legacyHookDecode(bytes, "utf-8"),
    () => null,
  );

/** @type {(paths: string[]) => Promise<Opened>} */
export async function openFiles(paths) {
  const uploads = new Uploads({ mostBytes: mostBytes(), hasRoomFor }, readText);
  /** @type {Opened["failures"]} */
  const failures = [];

  /**
   * @param {string} name
   * @param {string[]} folders those that it lies in. A link can lead back to one of them.
   */
  async function add(name, folders) {
    try {
      if (name === STANDARD_INPUT)
        return await uploads.add({ name, blob: await blobOf(process.stdin) });
      const kind = await stat(name);
      if (kind.isDirectory()) return await addFolder(name, folders);
      await access(name, constants.R_OK);
      // A pipe that nobody has named would be waited on for ever.
      if (!kind.isFile() && folders.length > 0)
        return failures.push([uploads.addUnreadable(name), "EFTYPE"]);
      await uploads.add({
        name,
        blob: await (kind.isFile() ? openAsBlob(name) : blobOf(createReadStream(name))),
      });
    } catch (error) {
      const { syscall, code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
      failures.push([uploads.addUnreadable(name), syscall ? code : "ZIP"]);
    }
  }

  /** @type {(folder: string, folders: string[]) => Promise<void>} */
  async function addFolder(folder, folders) {
    const real = await realpath(folder);
    if (folders.includes(real)) return;
    for (const entry of (await readdir(folder, { withFileTypes: true })).sort(byName)) {
      if (uploads.leavesOut(entry.isDirectory() ? `${entry.name}/` : entry.name)) continue;
      await add(join(folder, entry.name), [...folders, real]);
    }
  }

  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) await add(path, []);
  const files = (await uploads.read()) ?? [];
  return { files, failures, hidden: uploads.hidden, count: uploads.count, bytes: uploads.bytes };
}

/** A stream may never end, so it is read only until it is too large. @param {Readable} stream */
async function blobOf(stream) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > mostBytes()) break;
  }
  return new Blob(chunks);
}
