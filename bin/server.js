/** Serves a folder of static files to this computer only. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder an absolute path
 * @param {number} port 0 for any free one
 * @returns {Promise<{server: import("node:http").Server, url: string}>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      if (!file.startsWith(join(folder, sep))) throw new Error("The path leaves the folder.");
      const body = await readFile(file);
      const takesGzip = request.headers["accept-encoding"]?.includes("gzip");
      response.writeHead(200, {
        "content-type": CONTENT_TYPES[extname(file)] ?? "application/octet-stream",
        // An asset's name changes with its contents.
        "cache-control": path.includes("/assets/") ? "max-age=31536000, immutable" : "no-cache",
        ...(takesGzip && { "content-encoding": "gzip" }),
      });
      response.end(takesGzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://localhost:${address.port}/` });
    });
  });
}
