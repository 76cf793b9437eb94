/**
 * Turns files, folders and zips into the texts that the page checks.
 * @import { Content, Page, Upload } from "../../generated/page.js"
 * @typedef {{name: string, blob: Blob}} Named
 */

import { readText } from "./files.js";

/** What an operating system or an editor leaves among a user's files. */
const HIDDEN = /(^|\/)(\.[^/.]|__MACOSX\/|~\$|thumbs\.db$|desktop\.ini$)/i;
/** Deflate can make a thousand times as much of this, which is as far as a zip gets past the limit. */
const ZIP_STEP = 1 << 15;

/** The files of one drop or choice, within the page's limits. */
export class Uploads {
  /** @type {Named[]} */
  #files = [];
  #count = 0;
  #bytes = 0;
  #hasRoom = true;
  hidden = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {Named} file */
  async add({ name, blob }) {
    if (this.#isLeftOut(name)) return;
    if (/\.zip$/i.test(name)) return this.#addZip(blob);
    // A file that is too large by itself is not read, and gets its own row.
    if (this.#admit(1, blob.size > this.page.mostBytes ? 0 : blob.size))
      this.#files.push({ name, blob });
  }

  /** @param {FileSystemEntry} entry */
  async addEntry(entry) {
    const name = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      return this.add({ name, blob: await new Promise(file.file.bind(file)) });
    }
    if (this.#isLeftOut(`${name}/`)) return;
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    // A folder's entries come in batches, and an empty one ends them.
    while (this.#hasRoom) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise(reader.readEntries.bind(reader));
      if (batch.length === 0) return;
      for (const child of batch) await this.addEntry(child);
    }
  }

  /** In the order of their names; `null` if the page has refused them. */
  async read() {
    if (!this.#admit(0, 0)) return null;
    this.#files.sort((one, other) =>
      one.name.localeCompare(other.name, undefined, { numeric: true }),
    );
    /** @type {Upload[]} */
    const uploads = [];
    for (const { name, blob } of this.#files)
      uploads.push({ name, content: await this.#contentOf(blob) });
    return uploads;
  }

  /** @type {(blob: Blob) => Promise<Content>} */
  #contentOf = async (blob) => {
    if (blob.size > this.page.mostBytes) return { tooLarge: blob.size };
    const text = await readText(blob);
    return text === null ? "unreadable" : { text };
  };

  /** @param {string} name */
  #isLeftOut(name) {
    const isHidden = HIDDEN.test(name);
    this.hidden += Number(isHidden);
    return isHidden || !this.#hasRoom;
  }

  /**
   * @param {number} files
   * @param {number} bytes
   */
  #admit(files, bytes) {
    this.#count += files;
    this.#bytes += bytes;
    this.#hasRoom &&= this.page.hasRoomFor(this.#count, this.#bytes);
    return this.#hasRoom;
  }

  /** Counts what comes out, since the sizes that a zip declares may be false. @param {Blob} zip */
  async #addZip(zip) {
    const { Unzip, UnzipInflate } = await import("./zip.js");
    let unfinished = 0;
    let entries = 0;
    const unzip = new Unzip((entry) => {
      entries++;
      const name = entry.name.replaceAll("\\", "/");
      let declared = entry.originalSize ?? 0;
      if (name.endsWith("/") || this.#isLeftOut(name) || !this.#admit(1, declared)) return;
      /** @type {Blob[]} */
      const parts = [];
      entry.ondata = (error, bytes, isLast) => {
        if (error) throw error;
        this.#admit(0, Math.max(0, bytes.length - declared));
        declared = Math.max(0, declared - bytes.length);
        parts.push(new Blob([/** @type {BlobPart} */ (bytes)]));
        if (isLast) this.#files.push({ name, blob: new Blob(parts) });
        unfinished -= Number(isLast);
      };
      unfinished++;
      entry.start();
    });
    unzip.register(UnzipInflate);
    for (let start = 0; start < zip.size && this.#hasRoom; start += ZIP_STEP) {
      const bytes = new Uint8Array(await zip.slice(start, start + ZIP_STEP).arrayBuffer());
      unzip.push(bytes, start + ZIP_STEP >= zip.size);
    }
    if (this.#hasRoom && (unfinished > 0 || entries === 0)) throw new Error("not a whole zip");
  }
}
