/**
 * The one player: buttons, a number, a timeline and a speed for whatever is being stepped through.
 * @import { Playable } from "./playable"
 */

import { readNumber } from "../../module/wasm/solver.js";
import { attempt } from "./alert.js";
import { all, byId, fill, inputById, setAttributes, targetOf } from "./dom.js";
import { showText } from "./fields.js";
import { brief, capitalised, grouped } from "./format.js";
import { icon } from "./icons.js";
import { Playback } from "./playback.js";

/** Steps in a second. */
const RATES = [0.25, 0.5, 1, 2, 4, 8, 20, 60, 1000, 50_000, Infinity];
/** A timeline has at most this many stops. */
const MOST_STOPS = 100_000n;

/** Where each button goes from the present number; `null` if nowhere. */
const BUTTONS = /** @satisfies {Record<string, (playable: Playable) => bigint | null>} */ ({
  first: ({ at, first }) => (at === first ? null : first),
  previous: ({ at, first }) => (at === first ? null : at - 1n),
  next: ({ at, last }) => (at === last ? null : at + 1n),
  last: ({ at, last }) => (at === last ? null : last),
});

export class Player {
  #isScrubbing = false;

  /** @param {() => void} onToggle called when play starts or stops */
  constructor(onToggle) {
    this.playback = new Playback(onToggle);
    for (const [id, destination] of Object.entries(BUTTONS)) {
      byId(id).onclick = () => this.#go(destination);
    }
    byId("play").onclick = () => {
      const { isPlaying, playable } = this.playback;
      if (isPlaying) this.playback.stop();
      else if (playable?.first !== playable?.last) this.playback.start();
    };
    for (const [index, button] of all("button", byId("jumps")).entries()) {
      button.onclick = () => {
        this.playback.stop();
        attempt(() => this.playback.playable?.jumps?.[index][1]?.());
      };
    }
    // Play would write over what is being typed.
    byId("number").onfocus = () => this.playback.stop();
    byId("number").onchange = () =>
      this.#go((playable) => {
        const number = readTypedNumber(playable);
        if (!playable.goToNumber) return number;
        playable.goToNumber(number);
        return null;
      });
    byId("timeline").oninput = () => {
      this.#go(readTimeline, this.#isScrubbing);
      this.#isScrubbing = true;
    };
    byId("timeline").onchange = () => {
      this.#isScrubbing = false;
    };
    byId("speed").oninput = () => this.#readSpeed();
    // A click on a button leaves the focus where it was, such as on the board. But it leaves a
    // field, which enters what was typed there.
    byId("player").onmousedown = (event) => {
      const isInField = document.activeElement?.matches("[type=text]");
      if (targetOf(event, "button") && !isInField) event.preventDefault();
    };
  }

  /**
   * @param {Playable | null} playable
   * @param {boolean} isShown whether its present number is on the board
   */
  update(playable, isShown) {
    const { playback } = this;
    if (playable?.noun !== playback.playable?.noun) playback.stop();
    [playback.playable, playback.isShown] = [playable, isShown];
    byId("player").hidden = !playable;
    if (!playable) return;

    const { noun, at, first, last, jumps = [] } = playable;
    for (const [id, destination] of Object.entries(BUTTONS)) {
      label(id, `${capitalised(id)} ${noun}`, destination(playable) === null);
    }
    label("play", playback.isPlaying ? "Pause" : "Play", first === last);
    fill(byId("play"), icon(playback.isPlaying ? "pause" : "play"));
    fill(byId("noun"), capitalised(noun));
    setAttributes(byId("number"), { "aria-label": `Go to ${noun}` });
    showText(inputById("number"), playable.isUnnumbered ? "" : grouped(at));
    drawTimeline(playable);
    inputById("speed").max = String(RATES.findIndex((rate) => rate >= playable.fastest));
    this.#readSpeed();

    for (const [index, button] of all("button", byId("jumps")).entries()) {
      const [name, go] = jumps[index] ?? [];
      fill(button, name);
      setAttributes(button, { hidden: !name, "aria-disabled": !go });
    }
  }

  /**
   * @param {(playable: Playable) => bigint | null} destination
   * @param {boolean} [continues]
   */
  #go(destination, continues = false) {
    const { playable } = this.playback;
    this.playback.stop();
    attempt(() => {
      const to = playable && destination(playable);
      if (to !== null) playable?.goTo(to, continues);
    });
  }

  #readSpeed() {
    const speed = inputById("speed");
    const rate = RATES[speed.valueAsNumber];
    this.playback.rate = rate;
    const said = speed.value === speed.max ? "full speed" : `${grouped(rate)} a second`;
    setAttributes(speed, { "aria-valuetext": said, title: said });
  }
}

/**
 * @param {string} id
 * @param {string} name
 * @param {boolean} isIdle it stays focusable, so that the focus is not lost at either end
 */
function label(id, name, isIdle) {
  setAttributes(byId(id), { "aria-label": name, title: name, "aria-disabled": isIdle });
}

/** @param {Playable} playable */
function readTypedNumber({ noun, first, last }) {
  const number = readNumber(`The ${noun}`, inputById("number").value);
  const isEndKnown = last !== null && last >= first;
  if (number >= first && !(isEndKnown && number > last)) return number;
  const range = isEndKnown ? `run from ${first} to ${brief(last)}` : `start at ${first}`;
  throw new Error(`There is no ${noun} ${brief(number)}: ${noun}s ${range}.`);
}

/** The timeline's length, and into how many stops it is cut. @param {Playable} playable */
function scaleOf({ first, last, horizon, isUnnumbered }) {
  const end = horizon ?? last ?? first;
  const length = end > first && !isUnnumbered ? end - first : 0n;
  return { length, stops: length < MOST_STOPS ? length : MOST_STOPS };
}

/** @param {Playable} playable */
function readTimeline(playable) {
  const { length, stops } = scaleOf(playable);
  return playable.first + (BigInt(inputById("timeline").value) * length) / stops;
}

/** @param {Playable} playable */
function drawTimeline(playable) {
  const { noun, at, first, marks = [] } = playable;
  const { length, stops } = scaleOf(playable);
  /** @type {(point: bigint, parts: bigint) => bigint} */
  const share = (point, parts) => (length ? ((point - first) * parts + length - 1n) / length : 0n);
  const timeline = inputById("timeline");
  setAttributes(timeline, {
    max: `${stops}`,
    disabled: !length,
    "aria-valuetext": `${noun} ${brief(at)}`,
  });
  timeline.value = String(share(at, stops));
  setAttributes(byId("marks"), { d: marks.map((mark) => `M${share(mark, 1000n)} 0v1`).join("") });
}
