/** The command without a subcommand, which serves the page. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { printedUntil, runLine, start } from "./command-helpers.js";

const server = start([], { env: { ...process.env, PORT: "0" } });
after(() => server.kill());
const printed = await printedUntil(server.stdout, /stop\.\n/);
const [, port] = printed.match(
  /^Chessboard Lab is at http:\/\/localhost:(\d+)\/\nPress Ctrl\+C to stop\.\n$/,
);

async function ask(path, { method, ...headers } = {}) {
  const [response] = await once(
    request({ host: "127.0.0.1", port, path, method, headers }).end(),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test("only GET and HEAD are answered", async () => {
  for (const method of ["POST", "PUT", "DELETE"]) {
    const { status, headers } = await ask("/", { method });
    assert.deepEqual([status, headers.allow], [405, "GET, HEAD"]);
  }
  const { status, body } = await ask("/", { method: "HEAD" });
  assert.deepEqual([status, body.length], [200, 0]);
});

test("it compresses only for those who take it", async () => {
  const plain = await ask("/", { "accept-encoding": "gzip;q=0" });
  const packed = await ask("/", { "accept-encoding": "gzip" });
  assert.deepEqual(
    [plain.headers["content-encoding"], packed.headers.vary],
    [undefined, "Accept-Encoding"],
  );
  assert.deepEqual(gunzipSync(packed.body), plain.body);
});

test("the page is revalidated, and its assets are kept", async () => {
  const { headers, body } = await ask("/?any=1");
  assert.equal(headers["cache-control"], "no-cache");
  assert.equal((await ask("/", { "if-none-match": headers.etag })).status, 304);
  assert.equal((await ask("/", { "if-modified-since": headers["last-modified"] })).status, 304);
  const script = await ask(String(body).match(/src="\.(\/assets\/.+?\.js)"/)[1]);
  assert.match(script.headers["content-type"], /javascript/);
  assert.match(script.headers["cache-control"], /immutable/);
});

test("a path that is missing, malformed or outside the site gets no file", async () => {
  const paths = ["/nothing.txt", "/assets/", "/%zz", "/../package.json", "/%2e%2e/package.json"];
  const statuses = await Promise.all(paths.map(async (path) => (await ask(path)).status));
  assert.deepEqual(statuses, [404, 404, 400, 403, 403]);
});

test("a failure to serve has the exit code 1", () => {
  const causes = {
    "--port http": /The port is "http"/,
    "-p 65536": /The port is "65536"/,
    [`--port=${port}`]: /is in use/,
    "--port": /argument missing/,
    "--prot 80": /Did you mean --port\?/,
  };
  for (const [line, cause] of Object.entries(causes)) {
    const { status, stderr } = runLine(line);
    assert.equal(status, 1, line);
    assert.match(stderr, cause);
  }
  assert.match(runLine("-h").stdout, /^Usage: chessboard-lab \[--port N\]\n/);
});
