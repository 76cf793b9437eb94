/**
 * Reads the files, folders and zips that `check` is given, or standard input.
 * @import { Readable } from "node:stream"
 * @import { Opened } from "./wasm/command.js"
 */

import { createReadStream, openAsBlob } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { byName, Uploads } from "../module/uploads.js";
import { hasRoomFor, mostBytes } from "./wasm/command.js";

const STANDARD_INPUT = "-";

/** As browsers decode: UTF-8, unless a byte order mark says UTF-16. Colour codes are dropped. @param {Blob} blob */
const readText = (blob) =>
  blob.arrayBuffer().then(
    (bytes) => stripVTControlCharacters(legacyHookDecode(bytes, "utf-8")),
    () => null,
  );

/** @type {(paths: string[]) => Promise<Opened>} */
export async function openFiles(paths) {
  const uploads = new Uploads({ mostBytes: mostBytes(), hasRoomFor }, readText);
  /** @type {Opened["failures"]} */
  const failures = [];

  /**
   * @param {Buffer} path in bytes, since a name from another system need not be UTF-8
   * @param {string[]} folders those that it lies in. A link can lead back to one of them.
   */
  async function add(path, folders) {
    if (!uploads.hasRoom) return;
    const name = String(path);
    try {
      const kind = name === STANDARD_INPUT ? null : await stat(path);
      if (kind?.isDirectory()) return await addFolder(path, folders);
      // A pipe that nobody has named would be waited on for ever.
      if (!kind?.isFile() && folders.length > 0) {
        return failures.push([uploads.addUnreadable(name), "EFTYPE"]);
      }
      // A file that is too large is not read, and only its size is told.
      const isTooLarge = kind && kind.size > mostBytes();
      const blob = isTooLarge
        ? openAsBlob(path)
        : blobOf(kind ? createReadStream(path) : process.stdin);
      await uploads.add({ name, blob: await blob });
    } catch (error) {
      const { syscall, code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
      failures.push([uploads.addUnreadable(name), syscall ? code : "ZIP"]);
    }
  }

  /** @type {(folder: Buffer, folders: string[]) => Promise<void>} */
  async function addFolder(folder, folders) {
    const real = await realpath(folder);
    if (folders.includes(real)) return;
    const names = await readdir(folder, { encoding: "buffer" });
    const entries = names.map((bytes) => ({ name: String(bytes), bytes })).sort(byName);
    for (const { name, bytes } of entries) {
      if (uploads.leavesOut(name)) continue;
      // Latin-1 takes any bytes there and back.
      const path = Buffer.from(join(folder.toString("latin1"), bytes.toString("latin1")), "latin1");
      await add(path, [...folders, real]);
    }
  }

  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) await add(Buffer.from(path), []);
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
