/** Loads the solver and starts the page. */

import { DownloadError, load } from "../module/load.js";
import { findPlatform } from "../module/platform.js";
import { App } from "./app.js";
import { listenToControls } from "./controls.js";
import { keepOffline } from "./share/offline.js";
import { clearAlert, showAlert } from "./ui/alert.js";
import { byId, fill, html } from "./ui/dom.js";
import { drawIcons } from "./ui/icons.js";
import { useStartupWords, word } from "./ui/words.js";

async function start() {
  clearAlert();
  fill(byId("answer"), html("p", {}, word("loading")));
  const compiled = await load().catch(showLoadFailure);
  if (!compiled) return;
  document.body.classList.remove("loading");
  listenToControls(new App(await findPlatform(), compiled));
  keepOffline();
}

/** @param {unknown} error */
function showLoadFailure(error) {
  let message = word("load-failed");
  if (error instanceof DownloadError) {
    message = word("load-refused").replace("{status}", String(error.status));
  } else {
    console.error(error);
  }
  fill(byId("answer"), html("p", {}, word("not-loaded")));
  showAlert(message, { name: word("retry"), run: start });
}

useStartupWords();
drawIcons();
start();
