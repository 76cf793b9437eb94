/**
 * Clang's and the linker's command lines, for the engine and for the build of its own files. The
 * compiler is called directly, since the driver would cost one more start of it.
 * @import { Tree } from "@yowasp/clang"
 */

import { Exit, runLLVM } from "@yowasp/clang";

const STACK_BYTES = 16 << 20;
const LIBRARIES = "/usr/lib/wasm32-wasip1";

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

// Unoptimised, a program that reads past an array or lacks a `return` goes on as it does with GCC.
const COMMON = words(`
  -cc1 -triple wasm32-unknown-wasip1 -O0 -disable-free -mrelocation-model static -mconstructor-aliases
  -fgnuc-version=4.2.1 -resource-dir /usr -ferror-limit 1 -fno-caret-diagnostics -fwrapv
  -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -DONLINE_JUDGE -w
  -Wno-return-mismatch -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
  -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -internal-isystem /include`);
const C_HEADERS = words(
  "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1",
);
const FLAGS = {
  c: [...COMMON, "-std=gnu17", ...C_HEADERS],
  cpp: [
    ...COMMON,
    ...words(`
      -std=gnu++20 -fno-strict-return -Wno-register -Wno-c++11-narrowing -Wno-non-pod-varargs
      -Wno-reserved-user-defined-literal -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
      -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
      -internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1`),
    ...C_HEADERS,
  ],
};
const CHECKS = "-fsanitize=array-bounds,null,integer-divide-by-zero";
const OVERFLOWS = "signed-integer-overflow,implicit-signed-integer-truncation";
const RECORDING = words(`
  -debug-info-kind=standalone -dwarf-version=4 -fsanitize=${OVERFLOWS} -fsanitize-recover=${OVERFLOWS}`);
/** `hooks.c` stands in for these. The last is the constructor's part that all C++ streams share. */
const HOOKED = words("malloc calloc realloc free fopen freopen _ZNSt3__28ios_base4initEPv");

/** The tool has failed. Its `message` is all that it has said. */
export class ToolError extends Error {}

/**
 * What it makes comes by standard output, since the tools' file system copies a file at every write
 * and an object file has every zero of a global array.
 * @type {(args: string[], files: Tree) => Promise<Uint8Array<ArrayBuffer>>}
 */
async function run(args, files) {
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [made, said] = [[], []];
  /** @type {(chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void} */
  const into = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  const options = {
    stdout: into(made),
    stderr: into(said),
    decodeASCII: false,
    fetchProgress() {},
  };
  try {
    await runLLVM([...args, "-o", "-"], files, options);
  } catch (error) {
    throw error instanceof Exit ? new ToolError(await new Blob(said).text()) : error;
  }
  return new Uint8Array(await new Blob(made).arrayBuffer());
}

/** Loads the compiler. */
export const start = () => runLLVM(undefined, {}, { fetchProgress() {} });

/** The whole C++ library as one precompiled header. @param {Tree} include */
export const precompile = (include) =>
  run(
    [
      "clang",
      ...FLAGS.cpp,
      ...words("-emit-pch -fpch-instantiate-templates -x c++-header /include/bits/stdc++.h"),
    ],
    { include },
  );

/**
 * @param {"c" | "cpp"} language
 * @param {string} source
 * @param {object} options
 * @param {Tree} options.include
 * @param {Uint8Array} [options.library] the precompiled header
 * @param {boolean} [options.isChecked] it then stops at a bad index or address, and names the line
 * @param {boolean} [options.isRecorded]
 * @param {boolean} [options.isOptimised]
 */
export function compile(
  language,
  source,
  { include, library, isChecked, isRecorded, isOptimised },
) {
  const flags = [
    ...(library ? words("-include-pch library -fno-validate-pch") : []),
    ...(isChecked ? [CHECKS] : []),
    ...(isRecorded ? RECORDING : []),
    ...(isOptimised ? ["-O2"] : []),
    ...["-include", "/include/old-names.h", "-x", language === "c" ? "c" : "c++"],
  ];
  const files = { include, program: source, ...(library && { library }) };
  return run(["clang", ...FLAGS[language], "-emit-obj", ...flags, "program"], files);
}

/**
 * @param {{program: Uint8Array, support: Uint8Array, hooks?: Uint8Array}} objects with `hooks`, it is to be recorded
 * @param {number} memoryBytes
 */
export const link = (objects, memoryBytes) =>
  run(
    words(`
      wasm-ld -m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o ${Object.keys(objects).join(" ")}
      -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
      /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --stack-first
      -z stack-size=${STACK_BYTES} --max-memory=${memoryBytes} --export=__stack_pointer
      --wrap=sbrk --wrap=read --wrap=readv
      ${objects.hooks ? HOOKED.map((name) => `--wrap=${name}`).join(" ") : "--strip-all"}`),
    objects,
  );
