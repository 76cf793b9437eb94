/**
 * Shows the position: has its view describe a screen, and hands each part to what draws it.
 * @import { Question } from "../solver/question.js"
 * @import { Naming, Screen } from "../views/view"
 */

import { Board } from "../board/board.js";
import { darkness } from "../board/theme.js";
import { Crash } from "../solver/client.js";
import { inOneRound, onAnswer, openQuestions, retry } from "../solver/inquiry.js";
import { catchUp, fitsInAddress, onTravel } from "../state/history.js";
import { namingOf, relabelled } from "../state/naming.js";
import { change, link, markAnswered, position, retract, startStore } from "../state/store.js";
import { showAlert } from "../ui/alert.js";
import { showAnswer, showNotes } from "../ui/answer.js";
import { byId, setAttributes } from "../ui/dom.js";
import { showJobs } from "../ui/jobs.js";
import { showLegend } from "../ui/legend.js";
import { Player } from "../ui/player.js";
import { VIEWS } from "../views/index.js";
import { isUnfolded, showPanel, showParts } from "./panel.js";
import { currentTool, showTools } from "./tools.js";

/** The last screen stays this long while answers are on their way, so that nothing flickers. */
const HOLD_MILLISECONDS = 150;
/** How often progress is redrawn. */
const TICK_MILLISECONDS = 200;
const TOO_LARGE_FOR_A_LINK =
  "This position is too large for a link. Save it as a file, under Share.";

/** @type {Board} */
export let board;
/** @type {Player} */
let player;
/** The screen on show. @type {Screen | undefined} */
export let shown;
/** @type {Naming} */
export let naming;
let isDue = false;
let heldSince = Infinity;
let timer = 0;
/** @type {WeakSet<Error>} */
const alerted = new WeakSet();

export function startStage() {
  board = new Board(byId("board"), {
    act: (square) => change(currentTool().act(position, square)),
    grab: (square) => currentTool().grab?.(position, square) ?? null,
    look: redraw,
  });
  player = new Player(() => {
    catchUp();
    redraw();
  });
  onAnswer(redraw);
  onTravel(stopPlaying);
  darkness.addEventListener("change", redraw);
  startStore(redraw, (message) => relabelled(message, naming));
}

export const stopPlaying = () => player.playback.stop();

/** Draws once, after whatever else the present event changes. */
export function redraw() {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

function draw() {
  isDue = false;
  const view = VIEWS[position.view];
  const layout = view.layout(position);
  naming = namingOf(layout, position.labels);
  showPanel(position, view, naming);
  showTools();
  board.notation = naming.notation;
  board.layOut(`${position.view} ${position.present}`, layout);

  const context = { ...naming, window: board.mapWindow, inspected: board.inspected, isUnfolded };
  const screen = inOneRound(() => view.screen(position, context));
  if (screen.correction) return correct(screen.correction);

  const questions = openQuestions();
  const working = questions.filter(({ state }) => state === "working");
  const isHeld = holds(working);
  clearTimeout(timer);
  if (working.length > 0)
    timer = window.setTimeout(redraw, isHeld ? HOLD_MILLISECONDS / 3 : TICK_MILLISECONDS);
  player.update(screen.player ?? null, !isHeld && !screen.isPending);
  setAttributes(byId("answer"), { "aria-busy": isHeld });
  showJobs(questions);
  if (isHeld) return;

  shown = screen;
  const { layers, lines, follow, outline } = screen;
  board.show({ ...layout, layers, lines, follow, outline });
  showLegend(board.scene, screen.legend);
  const isStopped = screen.answer.endsWith("…") && working.length === 0;
  showAnswer(
    isStopped ? { ...screen, answer: "No answer yet" } : screen,
    player.playback.isPlaying,
  );
  showParts(screen.parts);
  showFailures(screen, questions);
  if (!screen.isPending) markAnswered();
}

/** @param {Question<unknown>[]} working */
function holds(working) {
  const now = performance.now();
  heldSince = Math.min(heldSince, now);
  const isAnswerNear = working.some(({ worked }) => worked < HOLD_MILLISECONDS);
  if (isAnswerNear && now - heldSince < HOLD_MILLISECONDS) return true;
  heldSince = Infinity;
  return false;
}

/** @param {NonNullable<Screen["correction"]>} correction */
function correct({ patch, message }) {
  stopPlaying();
  if (message) retract(message, patch);
  else change(patch, true);
}

/**
 * A crash or a refused answer raises the alert. A refused extra, such as a count, is only noted.
 * @param {Screen} screen
 * @param {Question<unknown>[]} questions
 */
function showFailures({ refusal, notes = [], count }, questions) {
  const crash = questions.find(({ error }) => error instanceof Crash)?.error;
  const failure = crash ?? refusal;
  if (failure && (!alerted.has(failure) || (crash && !byId("alert").hasChildNodes()))) {
    alerted.add(failure);
    stopPlaying();
    showAlert(failure, crash && { name: "Retry", run: retry });
  }
  const refused = questions.map(
    ({ error, manner }) => !manner.isQuiet && !(error instanceof Crash) && error?.message,
  );
  const all = [...notes, ...refused, !fitsInAddress(link) && TOO_LARGE_FOR_A_LINK];
  showNotes(
    all.filter((note) => typeof note === "string"),
    count,
  );
}
