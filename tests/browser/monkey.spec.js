/**
 * Random actions, the same on every run: the page's clock and its workers move only on a beat, which
 * follows each action.
 */

import { expect, test } from "./lab.js";

const ACTIONS = 300;
const BEAT_MILLISECONDS = 100;
/** Enough for slow work to get its card, and for a page that is not idle to ask again. */
const QUIET_BEATS = 15;
const MOST_TRIES = 30;
const TEXTS = [
  "1",
  "2",
  "5",
  "8",
  "12",
  "17",
  "40",
  "1e9",
  "0",
  "-4",
  "2.5",
  "x",
  "",
  "3,5",
  "1 1",
  "e4",
  "2,2;3,3",
];
const KEYS = ["ArrowUp", "ArrowRight", "Enter", ".", ",", "p", "t", "]", "[", "+", "-", "f", "End"];
/** Each starts work that is still going on when the next actions come. */
const LONG_JOBS = [
  "#place?piece=queen&n=18",
  "#place?piece=queen&n=50",
  "#place?n=20&step=1e12",
  "#knight?to=1500,900&blocked=1,2;2,1&all=1",
];
/** What opens a dialog or saves a file has tests of its own. */
const CONTROLS =
  "nav a, .examples a, .panel summary, [type=radio], .panel [type=checkbox], .stage button, #ends button, #gallery button, #rare [data-button], #player button, .job button, .job a, #view button:not([data-action=openFile])";
/**
 * A link holds no text that is being checked, and does not say whether slow work was started, paused
 * or finished. The card of work on another position has a link to that position.
 */
const BEYOND_A_LINK = "#boards:visible, .job:not(:has(a))";

function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Runs before a worker's script. On a beat it takes two turns, and sends all that it has to say. */
function holdWorker() {
  const [send, outbox, turns] = [postMessage.bind(self), [], []];
  let readings = 0;
  // The solver reads the clock after a fixed amount of work, so that is what a turn now measures.
  performance.now = () => readings++;
  self.setImmediate = (turn) => turns.push(turn);
  self.postMessage = (message) => outbox.push(message);
  addEventListener("message", (event) => {
    if (event.data !== "beat") return;
    event.stopImmediatePropagation();
    for (let count = 0; count < 2; count++) turns.shift()?.();
    send(outbox.splice(0));
  });
}

/** Runs before the page's script. The solver and its messages arrive only in `window.beat`. */
function holdPage(seed) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  crypto.getRandomValues = (array) => array.fill(seed);

  const [{ fetch }, { compile }] = [window, WebAssembly];
  const downloads = [];
  window.fetch = async (url) => {
    if (/(solver|worker)_bg/.test(url)) await new Promise((start) => downloads.push(start));
    return fetch(url);
  };
  let onCompiled;
  WebAssembly.compile = (bytes) => compile(bytes).finally(() => onCompiled?.());
  const download = (start) =>
    new Promise((done) => {
      onCompiled = done;
      start();
    });

  const workers = new Set();
  window.requests = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      workers.add(this);
      this.addEventListener("message", (event) => {
        event.stopImmediatePropagation();
        this.reply(event.data);
      });
    }
    postMessage(message) {
      if (message.request) window.requests++;
      super.postMessage(message);
    }
    terminate() {
      workers.delete(this);
      this.reply?.([]);
      super.terminate();
    }
    async beat() {
      const messages = await new Promise((reply) => {
        this.reply = reply;
        this.postMessage("beat");
      });
      for (const data of messages) this.onmessage({ data });
    }
  };

  // Wheels and resizes arrive with a real frame, and `requestAnimationFrame` is on the held clock.
  const frame = () =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body);
    });
  window.beat = async () => {
    await frame();
    for (const start of downloads.splice(0)) await download(start).then(frame);
    for (const worker of workers) await worker.beat();
    await frame();
  };
}

async function holdTime(context) {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  await context.route("**/worker*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${holdWorker})();\n${await response.text()}` });
  });
}

async function beat(context, count = 1) {
  for (let done = 0; done < count; done++) {
    for (const page of context.pages()) await page.evaluate(() => window.beat());
    await context.clock.runFor(BEAT_MILLISECONDS);
  }
}

async function tryUntil(what, attempt) {
  for (let tries = 0; tries < MOST_TRIES; tries++) if (await attempt()) return;
  throw new Error(`After ${MOST_TRIES} tries, it is not so that ${what}.`);
}

/** Puts the middle of one of the visible matches in view, and returns that point. */
const pointAt = (page, selector, choice) =>
  page.evaluate(
    ([selector, choice]) => {
      const visible = [...document.querySelectorAll(selector)].filter((element) =>
        element.checkVisibility(),
      );
      const element = visible[choice % visible.length];
      element?.scrollIntoView({ block: "center" });
      const { x, y, width, height } = (
        element ?? document.querySelector("h1")
      ).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
    [selector, choice],
  );

/** In one step, since pressing one such button can take another away. */
const pressAll = (buttons) =>
  buttons.evaluateAll((elements) => {
    for (const element of elements) element.click();
  });

const isBeyondALink = async (page) => (await page.locator(BEYOND_A_LINK).count()) > 0;

/** A long drag can block more squares than the address bar holds. The history entry then has the link. */
const linkOf = (page) =>
  page.evaluate(() => new URL(history.state?.link ?? location.hash, location.href).href);

for (const seed of [1, 2]) {
  test(`${ACTIONS} random actions leave an answer that matches the link, seed ${seed}`, async ({
    lab,
    page,
    context,
  }) => {
    test.slow();
    const below = seeded(seed);
    const pick = (list) => list[below(list.length)];
    const onBoard = () => [80 + below(760), 80 + below(600)];
    const { mouse, keyboard } = page;
    const clickControl = async () => mouse.click(...(await pointAt(page, CONTROLS, below(1000))));
    const clickBoard = () => mouse.click(...onBoard());
    const actions = [
      clickBoard,
      clickBoard,
      clickControl,
      clickControl,
      clickControl,
      clickControl,
      async () => {
        await mouse.move(...onBoard());
        await mouse.down();
        await mouse.move(...onBoard(), { steps: 2 });
        await mouse.up();
      },
      async () => {
        await mouse.click(...(await pointAt(page, "input[type=text], textarea", below(1000))));
        await keyboard.press("ControlOrMeta+a");
        await keyboard.insertText(pick(TEXTS));
        await keyboard.press("Enter");
      },
      async () => {
        await page.evaluate(() => document.querySelector("[role=gridcell][tabindex='0']")?.focus());
        await keyboard.press(pick(KEYS));
      },
      () => mouse.wheel(0, pick([-300, 300])),
      () =>
        page.evaluate(
          () =>
            navigation.canGoBack &&
            navigation.back().finished.then(
              () => {},
              () => {},
            ),
        ),
      () => below(3) === 0 && lab.open(pick(LONG_JOBS)),
    ];
    const walk = async (steps) => {
      for (let count = 0; count < steps; count++) {
        await pick(actions)();
        await beat(context);
      }
    };
    const stopPlay = () => pressAll(page.locator("#play[aria-label=Pause]"));
    await holdTime(context);
    await page.addInitScript(holdPage, seed);
    await lab.open("#reach");
    await walk(ACTIONS);

    const requests = () => page.evaluate(() => window.requests);
    await tryUntil("the page asks for nothing once its long work is cancelled", async () => {
      await stopPlay();
      await pressAll(lab.button("Cancel"));
      const before = await requests();
      await beat(context, QUIET_BEATS);
      return (await requests()) === before;
    });
    expect(await requests()).toBeGreaterThan(0);

    let fresh;
    await tryUntil("the walk has reached a place where the link says it all", async () => {
      await fresh?.close();
      if (fresh || (await isBeyondALink(page))) await walk(10);
      await stopPlay();
      await beat(context, QUIET_BEATS);
      fresh = await context.newPage();
      // Its own random numbers, since the link must hold all that was drawn.
      await fresh.addInitScript(holdPage, seed + 100);
      await fresh.goto(await linkOf(page));
      await expect(fresh.getByRole("gridcell").first()).toBeAttached();
      await beat(context, QUIET_BEATS);
      return !(await isBeyondALink(page)) && !(await isBeyondALink(fresh));
    });
    await expect(fresh.getByRole("status")).toHaveText(await lab.status.textContent());
    await expect(lab.status).not.toHaveText(/^\s*(Searching|Finding|Counting|Loading)/);
  });
}
