/**
 * The questions that the screen is waiting on.
 *
 * A view draws by asking: each call returns the question as it stands, and starts it only if it is
 * new. An answer has the view draw again. A question that is no longer asked is cancelled, so a
 * stale answer has nowhere to land.
 * @import { Answers, Arguments, Job, TaskName } from "./tasks"
 * @import { Manner } from "./question.js"
 */

import { Crash, solver } from "./client.js";
import { Question } from "./question.js";

/** @type {Map<string, {question: Question<any>, isAsked: boolean}>} */
const slots = new Map();
/**
 * Work that a click started, each with a test of whether it is still of use.
 * @type {Map<Question<any>, () => boolean>}
 */
const errands = new Map();
/** @type {() => void} */
let onChange = () => {};

/** @param {() => void} listener */
export function onAnswer(listener) {
  onChange = listener;
}

/**
 * @template T
 * @param {string} slot holds one question at a time
 * @param {unknown[]} key tells this question from the slot's last
 * @param {() => Job<T>} start
 * @param {Manner} [manner]
 * @returns {Question<T>}
 */
export function askFor(slot, key, start, manner = {}) {
  let entry = slots.get(slot);
  if (!entry?.question.key.every((part, index) => part === key[index])) {
    const replaced = entry?.question;
    replaced?.abandon();
    entry = { question: new Question(start, manner, onChange), isAsked: true };
    entry.question.key = key;
    if (replaced?.key[0] === key[0]) entry.question.earlier = replaced?.latest;
    slots.set(slot, entry);
  }
  [entry.isAsked, entry.question.manner] = [true, manner];
  return entry.question;
}

/**
 * Asks the solver for one task.
 * @template {TaskName} Name
 * @param {Name} name
 * @param {Arguments<Name>} args
 * @param {Manner} [manner]
 * @returns {Question<Answers[Name]>}
 */
export function ask(name, args, manner) {
  return askFor(name, args, () => solver.start(name, ...args), manner);
}

/**
 * Draws, then cancels what the drawing did not ask for.
 * @template T
 * @param {() => T} draw
 */
export function inOneRound(draw) {
  for (const entry of slots.values()) entry.isAsked = false;
  const drawn = draw();
  dropSlots(
    ({ isAsked, question }) =>
      !isAsked && !(question.manner.isLasting && question.isWanted && question.isUnderWay),
  );
  for (const [errand, isOfUse] of errands) if (!isOfUse()) errand.cancel();
  return drawn;
}

/** Lets the questions that a crash ended be asked afresh. */
export function retry() {
  dropSlots((entry) => entry.question.error instanceof Crash);
  onChange();
}

/** @param {(entry: {question: Question<any>, isAsked: boolean}) => boolean} isUnwanted */
function dropSlots(isUnwanted) {
  for (const [slot, entry] of slots) {
    if (!isUnwanted(entry)) continue;
    entry.question.abandon();
    slots.delete(slot);
  }
}

/**
 * Runs a task that a click asked for. Resolves to `undefined` if it is cancelled.
 * @template {TaskName} Name
 * @param {Name} name
 * @param {Arguments<Name>} args
 * @param {Manner} manner
 * @param {() => boolean} [isOfUse] cancels it by turning false
 * @returns {Promise<Answers[Name] | undefined>}
 */
export function perform(name, args, manner, isOfUse = () => true) {
  return new Promise((resolve, reject) => {
    const start = () => solver.start(name, ...args);
    const errand = new Question(start, { ...manner, patience: Infinity }, () => {
      if (!errand.isUnderWay) {
        errands.delete(errand);
        if (errand.error) reject(errand.error);
        else resolve(errand.value);
      }
      onChange();
    });
    errands.set(errand, isOfUse);
    onChange();
  });
}

/** @returns {Question<unknown>[]} */
export const openQuestions = () => [
  ...[...slots.values()].map(({ question }) => question),
  ...errands.keys(),
];
