/**
 * Turns files and zips into the texts of a class, for the page and the command.
 * @import { Content, Upload } from "./wasm/solver.js"
 * @typedef {{name: string, blob: Blob}} Named
 * @typedef {{mostBytes: number, hasRoomFor(files: number, bytes: number): boolean}} Limits
 */

/** What an operating system or an editor leaves among a user's files. */
const HIDDEN = /(^|\/)(\.[^/.]|__MACOSX\/|~\$|thumbs\.db$|desktop\.ini$)/i;
/** Deflate can make a thousand times as much of this, which is as far as a zip gets past the limit. */
const ZIP_STEP = 1 << 15;

/** @type {(one: {name: string}, other: {name: string}) => number} */
export const byName = (one, other) =>
  one.name.localeCompare(other.name, undefined, { numeric: true });

/** The files that are marked together, in the order in which they were added. */
export class Uploads {
  /** @type {{name: string, blob: Blob | null, zip?: string}[]} */
  #files = [];
  hasRoom = true;
  count = 0;
  bytes = 0;
  hidden = 0;

  /**
   * @param {Limits} limits
   * @param {(blob: Blob) => Promise<string | null>} readText gives `null` if it cannot
   */
  constructor(limits, readText) {
    this.limits = limits;
    this.readText = readText;
  }

  /** Whether a file or folder is hidden, or comes after the limits are passed. @param {string} name */
  leavesOut(name) {
    const isHidden = HIDDEN.test(name);
    this.hidden += Number(isHidden);
    return isHidden || !this.hasRoom;
  }

  /** @param {Named} file */
  async add({ name, blob }) {
    if (/\.zip$/i.test(name)) return this.#addZip(name, blob);
    // A file that is too large by itself is not read, and gets its own row.
    if (this.#admit(1, blob.size > this.limits.mostBytes ? 0 : blob.size))
      this.#files.push({ name, blob });
  }

  /** Gives a row to a file that cannot be opened, and returns its index. @param {string} name */
  addUnreadable(name) {
    this.#admit(1, 0);
    return this.#files.push({ name, blob: null }) - 1;
  }

  /** `null` if the limits refuse them. */
  async read() {
    if (!this.#admit(0, 0)) return null;
    // Each student's zip has a file of the same name.
    const isOneZip = this.#files.every(({ zip }) => zip === this.#files[0].zip);
    /** @type {Upload[]} */
    const uploads = [];
    for (const { name, blob, zip } of this.#files) {
      const content = await this.#contentOf(blob);
      uploads.push({ name: zip && !isOneZip ? `${zip}/${name}` : name, content });
    }
    return uploads;
  }

  /** @type {(blob: Blob | null) => Promise<Content>} */
  #contentOf = async (blob) => {
    if (blob && blob.size > this.limits.mostBytes) return { tooLarge: blob.size };
    const text = blob && (await this.readText(blob));
    return text === null ? "unreadable" : { text };
  };

  /**
   * @param {number} files
   * @param {number} bytes
   */
  #admit(files, bytes) {
    this.count += files;
    this.bytes += bytes;
    this.hasRoom &&= this.limits.hasRoomFor(this.count, this.bytes);
    return this.hasRoom;
  }

  /**
   * Counts what comes out, since the sizes that a zip declares may be false.
   * @param {string} zipName
   * @param {Blob} zip
   */
  async #addZip(zipName, zip) {
    const { Unzip, UnzipInflate } = await import("./zip.js");
    /** @type {Named[]} */
    const unpacked = [];
    let unfinished = 0;
    let entries = 0;
    const unzip = new Unzip((entry) => {
      entries++;
      const name = entry.name.replaceAll("\\", "/");
      let declared = entry.originalSize ?? 0;
      if (name.endsWith("/") || this.leavesOut(name) || !this.#admit(1, declared)) return;
      /** @type {Blob[]} */
      const parts = [];
      entry.ondata = (error, bytes, isLast) => {
        if (error) throw error;
        this.#admit(0, Math.max(0, bytes.length - declared));
        declared = Math.max(0, declared - bytes.length);
        parts.push(new Blob([/** @type {BlobPart} */ (bytes)]));
        if (isLast) unpacked.push({ name, blob: new Blob(parts) });
        unfinished -= Number(isLast);
      };
      unfinished++;
      entry.start();
    });
    unzip.register(UnzipInflate);
    for (let start = 0; start < zip.size && this.hasRoom; start += ZIP_STEP) {
      const bytes = new Uint8Array(await zip.slice(start, start + ZIP_STEP).arrayBuffer());
      unzip.push(bytes, start + ZIP_STEP >= zip.size);
    }
    if (this.hasRoom && (unfinished > 0 || entries === 0)) throw new Error("not a whole zip");
    this.#files.push(...unpacked.sort(byName).map((file) => ({ ...file, zip: zipName })));
  }
}
