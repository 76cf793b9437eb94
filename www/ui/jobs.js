/**
 * A card for each slow question: its progress, the time left, and buttons to start and stop it.
 * @import { Question } from "../solver/question.js"
 */

import { byId, fill, html, setAttributes } from "./dom.js";
import { roughTime } from "./format.js";

/** Quicker work comes and goes without a card. */
const SLOW_MILLISECONDS = 600;

/** @type {Map<Question<unknown>, Card>} */
const cards = new Map();

/** @param {Question<unknown>[]} questions */
export function showJobs(questions) {
  const slow = questions.filter(({ state, worked, isWanted }) =>
    state === "working"
      ? isWanted || worked > SLOW_MILLISECONDS
      : state === "waiting" || state === "paused",
  );
  for (const [question, card] of cards) {
    if (slow.includes(question)) continue;
    card.element.remove();
    cards.delete(question);
  }
  for (const question of slow) {
    const card = cards.get(question) ?? new Card(question);
    cards.set(question, card);
    card.update();
  }
}

class Card {
  #text = html("p");
  #bar = html("progress");
  #toggle = html("button", { type: "button" });
  #cancel = html("button", { type: "button" }, "Cancel");
  element = html("div", { class: "job" }, this.#text, this.#bar, this.#toggle, this.#cancel);

  /** @param {Question<unknown>} question */
  constructor(question) {
    this.question = question;
    this.#toggle.onclick = () =>
      question.state === "working" ? question.pause() : question.goOn();
    this.#cancel.onclick = () => {
      this.#toggle.focus();
      question.cancel();
    };
    byId("jobs").append(this.element);
  }

  update() {
    const { state, job, worked, manner } = this.question;
    const { label = "Working", offer = `${label} is on hold.`, accept = "Go on" } = manner;
    const isWaiting = state === "waiting";
    const done = job?.progress ?? 0;
    const canForetell = manner.isSteady && done > 0 && worked > 2 * SLOW_MILLISECONDS;
    const seconds = worked / 1000;
    const time = canForetell
      ? `${roughTime(seconds * (1 / done - 1))} left`
      : `${Math.round(seconds)} s so far`;
    const progress = [
      done && `${Math.floor(done * 100)}% ${manner.measure ?? ""}`.trim(),
      state === "paused" ? state : time,
    ];
    fill(this.#text, isWaiting ? offer : `${label}: ${progress.filter(Boolean).join(", ")}`);
    fill(this.#toggle, isWaiting ? accept : state === "paused" ? "Resume" : "Pause");
    setAttributes(this.#bar, {
      hidden: isWaiting,
      "aria-label": label,
      value: done || state === "paused" ? done : null,
    });
    this.#cancel.hidden = isWaiting;
  }
}
