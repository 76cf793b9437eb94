/** Standard output, with its failures as rejections. */

// Unless a stream has a listener, its error ends the process with a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Resolves to whether anyone still reads. @type {(text: string) => Promise<boolean>} */
export function print(text) {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (/** @type {NodeJS.ErrnoException | null | undefined} */ error) => {
      if (!error || error.code === "EPIPE") resolve(!error);
      else reject(error);
    });
  });
}
