/**
 * The player's buttons, number, timeline and speed.
 * @import { PlayerEvent, PlayerFrame } from "../../generated/page/page.js"
 * @import { App } from "../app.js"
 */

import { catchUp } from "../history.js";
import { all, byId, fill, inputById, setAttributes, targetOf } from "./dom.js";
import { onEntry, showText } from "./fields.js";
import { icon } from "./icons.js";

const BUTTONS = /** @type {const} */ (["previous", "play", "next"]);
/** These are under More options. */
const ENDS = /** @type {const} */ (["first", "last", "random"]);

export class Player {
  #isScrubbing = false;
  /** The animation frame that play waits for. @type {number | null} */
  #tick = null;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    /** @param {PlayerEvent} order */
    const give = (order) => void app.send({ player: { order } });
    for (const id of [...BUTTONS, ...ENDS]) byId(id).onclick = () => give(id);
    for (const [index, button] of all("button", byId("jumps")).entries()) {
      button.onclick = () => give({ jump: { index } });
    }
    // Play would write over what is being typed.
    byId("number").onfocus = () => give("stop");
    onEntry("#number", ({ value: text }) => app.send({ player: { order: { typed: { text } } } }));
    byId("timeline").oninput = () => {
      const stop = inputById("timeline").valueAsNumber;
      give({ scrub: { stop, continues: this.#isScrubbing } });
      this.#isScrubbing = true;
    };
    byId("timeline").onchange = () => {
      this.#isScrubbing = false;
    };
    byId("speed").oninput = () => give({ speed: { notch: inputById("speed").valueAsNumber } });
    // A click on a button leaves the focus where it was, such as on the board. But it leaves a
    // field, which enters what was typed there.
    byId("player").onmousedown = (event) => {
      const isInField = document.activeElement?.matches("[type=text]");
      if (targetOf(event, "button") && !isInField) event.preventDefault();
    };
  }

  /** @param {PlayerFrame | null} frame */
  show(frame) {
    for (const id of ["player", "ends"]) byId(id).hidden = !frame;
    this.#keepTicking(frame?.isPlaying ?? false);
    if (!frame) return;

    const { classList } = byId("player");
    classList.toggle("short", frame.isShort);
    if (frame.isPlaying) classList.add("played");
    for (const id of ENDS) {
      fill(byId(id), frame[id]?.name);
      setAttributes(byId(id), { hidden: !frame[id], "aria-disabled": frame[id]?.isIdle });
    }
    for (const id of BUTTONS) {
      const { name, isIdle } = frame[id];
      setAttributes(byId(id), { "aria-label": name, title: name, "aria-disabled": isIdle });
    }
    for (const [index, button] of all("button", byId("jumps")).entries()) {
      const jump = frame.jumps[index];
      fill(button, jump?.name);
      setAttributes(button, { hidden: !jump, "aria-disabled": jump?.isIdle });
    }
    fill(byId("play"), icon(frame.isPlaying ? "pause" : "play"));
    fill(byId("noun"), frame.noun);
    setAttributes(byId("number"), { "aria-label": frame.numberName });
    showText(inputById("number"), frame.number);
    for (const id of /** @type {const} */ (["timeline", "speed"])) {
      const { value, most, said } = frame[id];
      setAttributes(byId(id), { max: most, disabled: most === 0, "aria-valuetext": said });
      inputById(id).valueAsNumber = value;
    }
    byId("speed").title = frame.speed.said;
    setAttributes(byId("marks"), { d: frame.marks.map((mark) => `M${mark} 0v1`).join("") });
  }

  /** @param {boolean} isPlaying */
  #keepTicking(isPlaying) {
    if (isPlaying) {
      this.#tick ??= requestAnimationFrame(this.#onTick);
    } else if (this.#tick !== null) {
      cancelAnimationFrame(this.#tick);
      this.#tick = null;
      catchUp();
    }
  }

  #onTick = () => {
    this.#tick = requestAnimationFrame(this.#onTick);
    if (this.app.page.handle("tick", performance.now())) this.app.redraw();
  };
}
