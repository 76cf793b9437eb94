/** The module's calls on a pool of real workers. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { after, test } from "node:test";
import { Worker } from "node:worker_threads";
import { ROOT } from "../../scripts/commands.js";
import { knownCounts, readData } from "./helpers.js";

const lab = await import("chessboard-lab");
const solver = await lab.openSolver({ workers: 2 });
after(() => solver.close());

const queens = (n) => ({ piece: "queen", n });
const KNIGHT = { rows: 8, cols: 8, from: [1, 1], to: [8, 8], blocked: [[2, 3]] };
const ENDLESS = queens(24);

/** A promise, and the function that fulfils it. */
function event() {
  let happen;
  const happened = new Promise((resolve) => {
    happen = resolve;
  });
  return { happened, happen };
}

async function joined(listing) {
  let text = "";
  for await (const entry of listing) text += entry;
  return text;
}

test("every call has a method that gives the same answer", async () => {
  const calls = [
    ["reach", { rows: 10n ** 18n, cols: 8, at: [1, 1] }],
    ["knightDistance", KNIGHT],
    ["knightDistance", { rows: 3, cols: 3, from: [1, 1], to: [2, 2] }],
    ["countKnightPaths", KNIGHT],
    ["knightPath", KNIGHT, 7],
    ["countPlacements", { piece: "rook", n: 100 }],
    ["placement", queens(8)],
    ["placementNumber", queens(4), new Uint8Array([3, 1, 4, 2])],
    ["anyPlacement", queens(200), 2n ** 63n],
    ["parseBoards", ".Q*\n...\nQ.."],
  ];
  const answers = await Promise.all(calls.map(([name, ...args]) => solver[name](...args)));
  assert.deepEqual(
    answers,
    calls.map(([name, ...args]) => lab[name](...args)),
  );
  const others = Object.keys(lab).filter((name) => !(name in solver));
  assert.deepEqual(others, ["init", "openSolver"]);
});

test("a listing is read as it is made, with or without awaiting it first", async () => {
  assert.equal(
    await joined(solver.listing({ piece: "bishop", n: 5 })),
    readData("listings/nebuni-5.txt"),
  );
  assert.equal(
    await joined(await solver.listing(queens(10))),
    [...lab.listing(queens(10))].join(""),
  );
  const controller = new AbortController();
  await assert.rejects(async () => {
    const endless = solver.listing({ piece: "rook", n: 20 }, { signal: controller.signal });
    for await (const _ of endless) controller.abort(new RangeError("enough"));
  }, RangeError);
});

test("a refusal keeps its code and message, from either side of the worker", async () => {
  for (const [name, argument] of [
    ["reach", { rows: "8" }],
    ["reach", { rows: 8, cols: 8, at: [9, 9] }],
    ["countPlacements", queens(28)],
    ["listing", queens(65)],
    ["parseBoards", "2 4 1 3\n3 1 4"],
  ]) {
    const refusal = await solver[name](argument).then(assert.fail, (error) => error);
    assert.ok(refusal instanceof Error);
    assert.throws(() => lab[name](argument), { code: refusal.code, message: refusal.message });
  }
});

test("a long count is shared out, and its progress only rises", async (context) => {
  const post = context.mock.method(Worker.prototype, "postMessage");
  const progress = [];
  const count = await solver.countPlacements(queens(17), {
    onProgress: (done) => progress.push(done),
  });
  assert.equal(count, knownCounts("queens")[16]);
  const shares = post.mock.calls.filter((call) => call.arguments[0].request?.subtask);
  assert.equal(new Set(shares.map((call) => call.this)).size, 2);
  assert.ok(progress.length > 2 && progress[0] >= 0);
  assert.deepEqual(
    progress,
    progress.toSorted((one, other) => one - other),
  );
  assert.equal(progress.at(-1), 1);
});

test("a far jump, its number and a first solution are shared out too", async (context) => {
  const post = context.mock.method(Worker.prototype, "postMessage");
  const far = lab.placement(queens(16), 5_000_000);
  for (const [name, ...args] of [
    ["placement", queens(16), 5_000_000],
    ["placementNumber", queens(16), far],
    ["placement", queens(32), 1],
  ]) {
    post.mock.resetCalls();
    assert.deepEqual(await solver[name](...args), lab[name](...args));
    const subtasks = post.mock.calls.filter((call) => call.arguments[0].request?.subtask);
    assert.equal(new Set(subtasks.map((call) => call.this)).size, 2, name);
  }
});

test("a jump whose own worker dies goes on from the rounds that are done", async (context) => {
  const log = context.mock.method(console, "error", () => {});
  const { postMessage } = Worker.prototype;
  const subtasks = [];
  let handedIn = 0;
  context.mock.method(Worker.prototype, "postMessage", function (message) {
    if (message.request?.subtask) subtasks.push(message.request.subtask.join());
    if (message.results && ++handedIn === 3) this.terminate();
    else postMessage.call(this, message);
  });
  const query = queens(16);
  assert.deepEqual(await solver.placement(query, 5_000_000), lab.placement(query, 5_000_000));
  assert.equal(log.mock.callCount(), 1);
  assert.equal(new Set(subtasks).size, subtasks.length);
});

test("a task survives the deoptimisation of its caller", () => {
  const program = `
    import { init } from "chessboard-lab";
    import { requestFor, Task } from "./module/wasm/solver.js";
    await init();
    const task = new Task(requestFor("countPlacements", { piece: "queen", n: 22 }).bytes);
    const turn = () => task.run(0);
    %PrepareFunctionForOptimization(turn);
    %PrepareFunctionForOptimization(task.run);
    for (let warmed = 0; warmed < 20; warmed++) turn();
    const now = performance.now.bind(performance);
    performance.now = () => (%DeoptimizeFunction(turn), now());
    %OptimizeFunctionOnNextCall(turn);
    console.log("progress" in turn());`;
  const flags = ["--allow-natives-syntax", "--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, flags, { cwd: ROOT, encoding: "utf8" }), "true\n");
});

test("aborting rejects with the signal's reason, and spares other calls of the same kind", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const { happened, happen } = event();
  const endless = solver.countPlacements(ENDLESS, { signal, onProgress: happen });
  await happened;
  assert.equal(await solver.countPlacements(queens(8), { signal }), 92n);
  const other = solver.countPlacements(queens(12));
  const reason = { why: "any value" };
  controller.abort(reason);
  await assert.rejects(endless, (error) => error === reason);
  assert.equal(await other, 14_200n);
  await assert.rejects(solver.reach({}, { signal }), (error) => error === reason);
  assert.equal(getEventListeners(signal, "abort").length, 0);
});

test("many calls can share a signal", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const calls = Array.from({ length: 20 }, () => solver.placement(queens(60), { signal }));
  assert.equal(getEventListeners(signal, "abort").length, 1);
  assert.equal(await solver.countPlacements(queens(6), { signal }), 4n);
  controller.abort();
  await Promise.all(calls.map((call) => assert.rejects(call, { name: "AbortError" })));
});

test("options may stand in the place of an optional argument", async () => {
  const signal = AbortSignal.timeout(50);
  await assert.rejects(solver.placement(queens(60), { signal }), { name: "TimeoutError" });
  assert.deepEqual(await solver.placement(queens(4), {}), [2, 4, 1, 3]);
  assert.deepEqual(await solver.placement(queens(4), 2, {}), [3, 1, 4, 2]);
});

test("an exception in onProgress ends its call", async () => {
  const onProgress = () => assert.fail("from the callback");
  await assert.rejects(solver.countPlacements(ENDLESS, { onProgress }), /from the callback/);
});

test("bad options are refused by name", async () => {
  const refused = (promise, message) => assert.rejects(promise, { code: "invalid-input", message });
  for (const workers of [0, -1, 1.5, "2", Number.POSITIVE_INFINITY]) {
    await refused(lab.openSolver({ workers }), /^workers is/);
  }
  await refused(lab.openSolver({ threads: 2 }), /"threads"/);
  await refused(solver.countPlacements(queens(4), new AbortController().signal), /signal/);
  await refused(
    solver.countPlacements(queens(4), { signal: new AbortController() }),
    /AbortSignal/,
  );
  await refused(solver.countPlacements(queens(4), { onProgress: 1 }), /onProgress/);
});

test("closing rejects the calls under way and all later ones", async () => {
  const own = await lab.openSolver({ workers: 2 });
  const { happened, happen } = event();
  const endless = assert.rejects(own.countPlacements(ENDLESS, { onProgress: happen }), /closed/);
  const reader = own.listing(queens(8))[Symbol.asyncIterator]();
  await Promise.all([happened, reader.next()]);
  await own.close();
  await assert.rejects(reader.next(), /closed/);
  await endless;
  await assert.rejects(own.countPlacements(queens(4)), /closed/);
  await own.close();
});

test("a worker that dies is logged and replaced, and a count loses nothing", async (context) => {
  const log = context.mock.method(console, "error", () => {});
  const { postMessage } = Worker.prototype;
  const deadly = new Set(["bytes", "subtask"]);
  context.mock.method(Worker.prototype, "postMessage", function (message) {
    if (deadly.delete(Object.keys(message.request ?? {})[0])) this.terminate();
    else postMessage.call(this, message);
  });
  await assert.rejects(solver.reach({ rows: 8, cols: 8, at: [1, 1] }), { code: "crashed" });
  assert.equal(await solver.countPlacements(queens(17)), knownCounts("queens")[16]);
  assert.equal(log.mock.callCount(), 2);
  assert.match(log.mock.calls[0].arguments[0], /worker stopped: it exited/);
});

test("a program waits for its answer, and then ends without close", () => {
  const program = `
    import { openSolver } from "chessboard-lab";
    const solver = await openSolver();
    solver.countPlacements({ piece: "queen", n: 12 }).then((count) => console.log(String(count)));`;
  const options = { cwd: ROOT, encoding: "utf8", timeout: 60_000 };
  const printed = execFileSync(
    process.execPath,
    ["--input-type=module", "--eval", program],
    options,
  );
  assert.equal(printed.trim(), "14200");
});
