/** Builds all, and the wasm file that only the benchmark and the tests use. */

import { buildWasm } from "./wasm.js";

await import("./build.js");
buildWasm(["trials"]);
