/**
 * A learner's program as Watch has it: recorded on the real engines, and shown by the shipped checker.
 * @import { Engines } from "../module/engines/index.js"
 */

import { Job } from "../module/job.js";
import { newInstance } from "./instance.js";
import { decodeReply, encodeCheck } from "./trials.js";

/** `Assignment` of `crates/tester`, with nothing set. */
const NOTHING_SET = {
  settings: {
    pinned: [],
    forbidden: [],
    is_distinct: false,
    is_in_class: false,
    is_read_otherwise: false,
    omits_causes: false,
  },
  reach_goal: "Auto",
  is_infinite: false,
};

/**
 * @param {Engines} engines
 * @param {string} text
 * @param {object} question as `Question` of `crates/tester` has it
 */
export async function ownRun(engines, text, question) {
  const { solver, megabytes } = await newInstance();
  /** The time and the size of the last trace that was made. */
  const recorded = { milliseconds: 0, bytes: 0 };

  /** @param {object} request */
  async function ask(request) {
    const files = [{ name: "", content: { text } }];
    const task = solver.startCheck({ bytes: encodeCheck(request), files }, 1);
    for (;;) {
      const status = task.run(Number.POSITIVE_INFINITY);
      if ("reply" in status) {
        task.free();
        return decodeReply(status.reply.bytes);
      }
      for (const [id, order] of status.runs) {
        const start = performance.now();
        const ran = await engines.run(order, new Job());
        const milliseconds = performance.now() - start;
        if (ran.trace) Object.assign(recorded, { milliseconds, bytes: ran.trace.events.length });
        task.handInRun(id, ran);
      }
    }
  }

  const run = { asked: NOTHING_SET, question, board: 0, language: "en", labels: "One" };
  return {
    recorded,
    megabytes,
    test: () => ask({ TestProgram: { asked: NOTHING_SET, language: "en" } }),
    outline: () => ask({ OutlineRun: { run } }),
    /** @param {bigint} step */
    frame: (step) => ask({ RunStep: { run, step } }),
  };
}
