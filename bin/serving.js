/**
 * What the command does without a subcommand.
 * @import { Language } from "./wasm/command.js"
 */

import { fileURLToPath } from "node:url";
import { noticeText } from "./wasm/command.js";

export const USUAL_PORT = 8064;

/** @param {string | undefined} option the value of `--port` */
export const askedPort = (option) => option ?? (process.env.PORT || undefined);

/**
 * @param {string | undefined} port as it was typed
 * @param {Language} language
 */
export async function servePage(port, language) {
  const site = fileURLToPath(new URL("../dist", import.meta.url));
  const asked = askedPort(port);
  if (asked !== undefined && !(/^\d+$/.test(asked) && Number(asked) <= 65535)) {
    throw new Error(noticeText(language, { badPort: asked }));
  }
  // Imported here, so that the subcommands start without it.
  const { serve } = await import("./server.js");
  const { url } = await serve(site, Number(asked ?? USUAL_PORT)).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (asked === undefined) return serve(site, 0);
    throw new Error(noticeText(language, { portInUse: asked }));
  });
  console.log(noticeText(language, { serving: url }));
}
