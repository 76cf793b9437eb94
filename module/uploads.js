/**
 * Turns files and zips into the texts of a class, for the page and the command.
 * @import { Content, Upload } from "./wasm/solver.js"
 * @typedef {{name: string, blob: Blob}} Named
 * @typedef {{mostBytes: number, hasRoomFor(files: number, bytes: number): boolean}} Limits
 */

/** What an operating system or an editor leaves among a user's files. */
const HIDDEN = /(^|\/)(\.[^/.]|__MACOSX(\/|$)|~\$|thumbs\.db$|desktop\.ini$)/i;
const ZIP = /\.zip$/i;
/** A school's site packs the students' zips into one more. A zip that holds itself would never end. */
const MOST_NESTED = 3;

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
    if (ZIP.test(name)) {
      const unpacked = await this.#unpack(blob, MOST_NESTED);
      this.#files.push(...unpacked.map((file) => ({ ...file, zip: name })));
      return;
    }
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
   * The sizes that a zip declares can be relied on: unzipit throws once an entry passes its own.
   * @param {Blob} zip
   * @param {number} depth how many zips deep it may go
   * @returns {Promise<Named[]>}
   */
  async #unpack(zip, depth) {
    const { unzipRaw } = await import("./zip.js");
    const files = [];
    for (const entry of (await unzipRaw(zip)).entries.sort(byName)) {
      const name = entry.name.replaceAll("\\", "/");
      if (name.endsWith("/") || this.leavesOut(name) || !this.#admit(1, entry.size)) continue;
      const blob = await entry.blob();
      // One student's damaged zip gets a row, as any file that is not text does.
      const inner =
        ZIP.test(name) && depth > 1 && (await this.#unpack(blob, depth - 1).catch(() => null));
      files.push(
        ...(inner
          ? inner.map((file) => ({ ...file, name: `${name}/${file.name}` }))
          : [{ name, blob }]),
      );
    }
    return files;
  }
}
