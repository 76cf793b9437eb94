/** Starts the page. */

import { keepOffline } from "./share/offline.js";
import { loadSolver } from "./solver/load.js";
import { startControls } from "./stage/controls.js";
import { startStage } from "./stage/stage.js";
import { clearAlert, messageOf, showAlert } from "./ui/alert.js";
import { byId, fill, html } from "./ui/dom.js";
import { drawIcons } from "./ui/icons.js";

async function start() {
  clearAlert();
  try {
    await loadSolver();
  } catch (error) {
    fill(byId("answer"), html("p", {}, "The solver is not loaded"));
    const message = `The solver could not be loaded: ${messageOf(error)}. Your position is kept.`;
    return showAlert(message, { name: "Retry", run: start });
  }
  document.body.classList.remove("loading");
  startStage();
  startControls();
  keepOffline();
}

drawIcons();
start();
