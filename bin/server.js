/** Serves a folder of static files to this computer only. */

import { once } from "node:events";
import { createServer, STATUS_CODES } from "node:http";
import { basename, dirname } from "node:path";
import compression from "compression";
import serveStatic from "serve-static";

/**
 * @param {string} folder an absolute path
 * @param {number} port 0 for any free one
 */
export async function serve(folder, port) {
  // Its types are for Express, but it needs only Node's own request and response.
  const compress = /** @type {any} */ (compression());
  const sendFile = serveStatic(folder, {
    fallthrough: false,
    setHeaders(response, file) {
      // An asset's name changes with its contents.
      const isAsset = basename(dirname(file)) === "assets";
      response.setHeader("cache-control", isAsset ? "max-age=31536000, immutable" : "no-cache");
    },
  });
  const server = createServer((request, response) => {
    /** @param {{statusCode?: number}} [error] */
    function refuse({ statusCode = 500 } = {}) {
      if (response.headersSent) return response.destroy();
      return response
        .writeHead(statusCode, { "content-type": "text/plain" })
        .end(`${STATUS_CODES[statusCode]}\n`);
    }
    compress(request, response, () => sendFile(request, response, refuse));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}/` };
}
