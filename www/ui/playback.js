/**
 * Moves a playable on at a steady rate, but never faster than its answers come.
 * @import { Playable } from "./playable"
 */

/** After a stall, play goes on from where it was and does not leap to catch up. */
const LONGEST_FRAME_SECONDS = 0.05;

export class Playback {
  /** @type {Playable | null} */
  playable = null;
  /** Whether the playable's present number is on the board. */
  isShown = false;
  /** Steps in a second. */
  rate = 1;
  #frame = 0;
  #onToggle;

  /** @param {() => void} onToggle called when play starts or stops */
  constructor(onToggle) {
    this.#onToggle = onToggle;
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  start() {
    let [owed, then, continues] = [1, performance.now(), false];
    const tick = () => {
      const { playable } = this;
      if (!playable) return this.stop();
      this.#frame = requestAnimationFrame(tick);
      const now = performance.now();
      const seconds = Math.min((now - then) / 1000, LONGEST_FRAME_SECONDS);
      then = now;
      if (!this.isShown) return;
      const { at, first, last, beat } = playable;
      if (at === last && continues) return this.stop();
      owed += seconds * Math.min(this.rate, playable.fastest);
      if (owed < 1) return;
      const next = beat ?? at + BigInt(Math.floor(owed));
      const within = last !== null && at < last && last < next ? last : next;
      this.isShown = false;
      playable.goTo(at === last ? first : within, continues);
      [owed, continues] = [owed % 1, true];
    };
    this.#frame = requestAnimationFrame(tick);
    this.#onToggle();
  }

  stop() {
    if (!this.isPlaying) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#onToggle();
  }
}
