/**
 * Builds a program in C or C++, for `wasi.js` to run. A run that hangs then does not cost the compiler.
 * @import { Build, Built, Stop } from "../module/engines/orders.js"
 */

// First, since Clang's loader keeps the `fetch` that it finds.
import "./packed.js";

import startInstrumenter, { instrument } from "../generated/instrumenter/instrumenter.js";
import { compile, link, start, ToolError } from "./clang/toolchain.js";
import { bytesOf } from "./packed.js";
import { serve } from "./serve.js";

/** The first error in what a tool has said. @type {(said: string) => Stop} */
function firstError(said) {
  if (/maximum memory too small|array is too large/.test(said)) return { kind: "memory" };
  const [, file, line, detail = said] =
    said.match(/^(?:(.*?):(\d+):\d+|\S+): (?:fatal )?error: (.*)/m) ?? [];
  if (!file) return { kind: "compile", fault: "linker", detail: detail.replace(/^\S+: /, "") };
  if (file === "program") return { kind: "compile", line: Number(line), detail };
  // The line of the program that has led into the library, or into our driver.
  const own = said.match(/^(?:In file included from )?program:(\d+)/m)?.[1];
  return { kind: "compile", fault: "library", line: own ? Number(own) : null, detail };
}

serve(async () => {
  const names = ["headers.json", "library.pch", "support.o", "hooks.o", "instrumenter_bg.wasm"];
  const [[headers, library, support, hooks, instrumenter]] = await Promise.all([
    Promise.all(names.map(bytesOf)),
    start(),
  ]);
  await startInstrumenter({ module_or_path: instrumenter });
  const include = JSON.parse(new TextDecoder().decode(headers));
  /** @type {(build: Build) => Promise<Built>} */
  return async ({ language, source, hasLibrary, isChecked, isRecorded, memoryBytes }) => {
    try {
      const options = { include, library: hasLibrary ? library : undefined, isChecked, isRecorded };
      const program = await compile(language, source, options);
      const linked = await link({ program, support, ...(isRecorded && { hooks }) }, memoryBytes);
      const { wasm, ...rest } = isRecorded ? instrument(linked) : { wasm: linked };
      return { built: await WebAssembly.compile(wasm), ...rest };
    } catch (error) {
      if (error instanceof ToolError) return { stop: firstError(error.message) };
      // The compiler has run out of stack or memory, and the next start of it is a fresh one.
      return { stop: { kind: "unsupported", fault: "compiler-failed" } };
    }
  };
});
