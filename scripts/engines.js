/**
 * Packs the engines into dist/engines/, and lists their files for the module. Each file is in gzip,
 * which keeps it under the 25 MB of some static hosts, and is named by its contents.
 */

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { ROOT, readManifest } from "./commands.js";

const SOURCES = join(ROOT, "engines");
const CLANG = "node_modules/@yowasp/clang";

/** @param {string[]} path */
const read = (...path) => fs.readFileSync(join(ROOT, ...path));

/** @param {(string | Uint8Array)[]} parts */
const digest = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);

/** @type {(folder: string, names: string[]) => Record<string, Uint8Array>} */
const filesIn = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, read(folder, name)]));

/** The libraries are bundled as for a browser's worker, so that in Node too they have no way out. */
async function script(/** @type {string} */ name) {
  const { build } = await import("esbuild");
  const address = '"https://engine.invalid/"';
  const { outputFiles } = await build({
    entryPoints: [join(SOURCES, `${name}.js`)],
    bundle: true,
    minify: true,
    write: false,
    logLevel: "error",
    external: ["node:*", "ws"],
    define: {
      process: "undefined",
      "globalThis.process": "undefined",
      "globalThis.importScripts": "undefined",
      "globalThis.WorkerGlobalScope": "Object",
      "globalThis.self": "globalThis",
      "import.meta.url": address,
      location: address,
    },
  });
  return { "worker.js": outputFiles[0].contents };
}

/** @type {(folder: string) => import("@yowasp/clang").Tree} */
const tree = (folder) =>
  Object.fromEntries(
    fs.readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? tree(path) : fs.readFileSync(path, "utf8")];
    }),
  );

/** @param {string} cache a folder in which slow work is kept for the next build */
export async function packEngines(cache) {
  /** @type {(name: string, make: () => Promise<Uint8Array>) => Promise<string>} */
  async function kept(name, make) {
    const path = join(cache, name);
    if (fs.existsSync(path)) return path;
    // Another build may be reading the folder.
    fs.writeFileSync(`${path}.${process.pid}`, await make());
    fs.renameSync(`${path}.${process.pid}`, path);
    return path;
  }
  fs.mkdirSync(cache, { recursive: true });

  const include = tree(join(SOURCES, "clang", "include"));
  const headers = Buffer.from(JSON.stringify(include));
  const key = digest(readManifest(CLANG).version, headers, read("engines/clang/toolchain.js"));
  const toolchain = () => import("../engines/clang/toolchain.js");
  const library = await kept(`${key}.pch`, async () => (await toolchain()).precompile(include));
  /** @type {(name: string, isOptimised: boolean) => Promise<Uint8Array>} */
  async function object(name, isOptimised) {
    const source = String(read("engines/clang", name));
    const make = async () => (await toolchain()).compile("c", source, { include, isOptimised });
    return fs.readFileSync(await kept(`${digest(key, source)}.o`, make));
  }
  const isResource = (/** @type {string} */ name) => name.startsWith("llvm");
  const engines = {
    pascal: {
      ...(await script("pascal")),
      ...filesIn("generated/interpreter", ["interpreter_bg.wasm"]),
    },
    python: {
      ...(await script("python")),
      ...filesIn("engines/python", ["harness.py", "recorder.py", "touches.py"]),
      ...filesIn("node_modules/pyodide", [
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "pyodide-lock.json",
      ]),
    },
    clang: {
      ...(await script("clang")),
      ...filesIn(`${CLANG}/gen`, fs.readdirSync(join(ROOT, CLANG, "gen")).filter(isResource)),
      "headers.json": headers,
      "library.pch": fs.readFileSync(library),
      "support.o": await object("support.c", false),
      "hooks.o": await object("hooks.c", true),
      ...filesIn("generated/instrumenter", ["instrumenter_bg.wasm"]),
    },
    wasi: await script("wasi"),
  };

  const packing = Object.entries(engines).flatMap(([engine, files]) =>
    Object.entries(files).map(async ([name, bytes]) => {
      const file = `${engine}-${digest(bytes)}.bin`;
      const path = await kept(file, () => promisify(gzip)(bytes));
      return { engine, name, file, bytes: fs.statSync(path).size };
    }),
  );
  const listed = await Promise.all(packing);
  fs.writeFileSync(
    join(ROOT, "module/wasm/engine-files.js"),
    `export default ${JSON.stringify(listed)};\n`,
  );
  /** @param {string} folder */
  return function copyInto(folder) {
    fs.mkdirSync(folder, { recursive: true });
    for (const { file } of listed) fs.copyFileSync(join(cache, file), join(folder, file));
  };
}
