/** Loads the page's wasm and one language, and starts it. The solver's is loaded when a request first needs it. */

import startWasm from "../generated/page/page.js";
import { compile, DownloadError } from "../module/download.js";
import { App } from "./app.js";
import { listenToControls } from "./controls.js";
import { keepOffline } from "./share/offline.js";
import { clearAlert, showAlert } from "./ui/alert.js";
import { byId, fill, html } from "./ui/dom.js";
import { drawIcons } from "./ui/icons.js";
import { listenForTheme } from "./ui/theme.js";
import { fetchCatalogue, useStartupWords, word } from "./ui/words.js";

async function start() {
  clearAlert();
  fill(byId("answer"), html("p", {}, word("loading")));
  const loaded = await Promise.all([
    compile(new URL("../generated/page/page_bg.wasm", import.meta.url)),
    fetchCatalogue(language),
  ]).catch(showLoadFailure);
  if (!loaded) return;
  const [compiled, catalogue] = loaded;
  await startWasm({ module_or_path: compiled });
  document.body.classList.remove("loading");
  listenToControls(new App(language, catalogue));
  keepOffline();
}

/** @param {unknown} error */
function showLoadFailure(error) {
  let message = word("load-failed");
  if (error instanceof DownloadError) {
    message = word("load-refused").replace("{status}", String(error.status));
  } else if (error instanceof WebAssembly.CompileError) {
    message = word("too-old");
  } else {
    console.error(error);
  }
  fill(byId("answer"), html("p", {}, word("not-loaded")));
  showAlert(message, { name: word("retry"), run: start });
}

const language = useStartupWords();
listenForTheme();
drawIcons(document);
// Otherwise public/support.js has said what is wrong.
if (document.body.className === "loading") start();
