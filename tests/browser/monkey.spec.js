import { expect, test } from "./lab.js";

const ACTIONS = 300;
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
  "nav a, .examples a, .panel summary, [type=radio], .panel [type=checkbox], .stage button, #player button, .job button, .job a, #view button:not([data-action=openFile])";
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

/** In one step, since such a button can go away by itself, and a real click would wait for it. */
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
    await page.addInitScript(() => {
      window.requests = 0;
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.request) window.requests++;
        postMessage.call(this, message);
      };
    });
    const walk = async (steps) => {
      for (let count = 0; count < steps; count++) await pick(actions)();
    };
    const stopPlay = () => pressAll(page.locator("#play[aria-label=Pause]"));
    await lab.open("#reach");
    await walk(ACTIONS);

    // With its long work cancelled, the page is idle, and must ask for nothing.
    const requests = () => page.evaluate(() => window.requests);
    await expect(async () => {
      await stopPlay();
      await pressAll(lab.button("Cancel"));
      const before = await requests();
      await page.waitForTimeout(1500);
      expect(await requests()).toBe(before);
    }).toPass({ timeout: 60_000 });
    expect(await requests()).toBeGreaterThan(0);

    // Where the walk ends depends on timing, so it goes on to a place where the link says it all.
    const fresh = await context.newPage();
    await expect(async () => {
      if (await isBeyondALink(fresh)) await walk(10);
      while (await isBeyondALink(page)) await walk(10);
      await stopPlay();
      await fresh.goto("about:blank");
      await fresh.goto(await linkOf(page));
      await expect(fresh.getByRole("status")).toHaveText(await lab.status.textContent(), {
        timeout: 5000,
      });
      await expect(lab.status).not.toHaveText(/^\s*(Searching|Finding|Counting|Loading)/, {
        timeout: 1000,
      });
    }).toPass({ timeout: 120_000 });
  });
}
