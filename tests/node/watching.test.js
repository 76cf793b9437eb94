/** Runs as Python and Clang record them. `crates/tester` tests the board and the faults, in Pascal. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ownRun } from "../../bench/own-run.js";
import { Engines } from "../../module/engines/index.js";
import { openSolver } from "../../module/index.js";
import { readData } from "./helpers.js";

const engines = new Engines(new URL("../../dist/engines/", import.meta.url), 1);
const solver = await openSolver({ workers: 1 });
after(() => Promise.all([engines.close(), solver.close()]));

const learner = (name) => readData(`learners/${name}`);

/** What is shown once the line with `marker` has first run, with n = 4. */
async function shownAt(source, marker) {
  const run = await ownRun(engines, source, { Size: 4n });
  const line = source.split("\n").findIndex((text) => text.includes(marker)) + 1;
  const { last_step } = await run.outline();
  for (let step = 0n; step <= last_step; step++) {
    const frame = await run.frame(step);
    if (frame.line !== line) continue;
    const { values, lists, texts } = frame.memory;
    const cells = lists.map(([name, items]) => [name, items.map(([text]) => text).join(" ")]);
    return Object.fromEntries([...values.map((text) => text.split(" = ")), ...cells, ...texts]);
  }
  assert.fail(`Line ${line} is never lit.`);
}

function assertHas(shown, expected) {
  const names = Object.keys(expected);
  assert.deepEqual(Object.fromEntries(names.map((name) => [name, shown[name]])), expected);
}

test("C++'s numbers, arrays, structs and containers are read, and nothing is guessed", async () => {
  const source = learner("queens.cpp")
    .replace("#include <vector>", "#include <bits/stdc++.h>")
    .replace(
      "    back();\n}",
      `    struct Point { int r; char c; } point{1, 'a'}, *linked = new Point{2, 'b'};
    long long large = 1LL << 40; double half = 0.5; bool yes = true; int unset, *wild;
    int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, sized[n], *block = (int *)calloc(3, sizeof(int));
    string brief = "ab", lengthy = "longer than a short one";
    pair<int, int> both{3, 4}; tuple<int, int, int> three{5, 6, 7};
    queue<pair<int, int>> open; vector<bool> bits{true, false}; vector<string> rows{"Q.", ".Q"};
    set<int> seen{3, 1, 2}; map<int, char> named{{1, 'x'}}; unordered_set<int> hashed{1};
    for (int i = 0; i < 600; i++) open.push({i, -i});
    while (open.size() > 2) open.pop();
    sized[0] = 9; block[1] = 7;
    back(); // here
}`,
    );
  assertHas(await shownAt(source, "// here"), {
    point: "{r: 1, c: 'a'}",
    linked: "{r: 2, c: 'b'}",
    large: "1099511627776",
    half: "0.5",
    yes: "true",
    grid: "1 2 3\n4 5 6",
    sized: "9 … 3 more",
    block: "0 7 0",
    brief: "'ab'",
    lengthy: "'longer than a short one'",
    both: "(3, 4)",
    three: "(5, 6, 7)",
    open: "(598, -598) (599, -599)",
    bits: "true false",
    rows: "'Q.' '.Q'",
    seen: "1 2 3",
    named: "1: 'x'",
    unset: undefined,
    wild: undefined,
    hashed: undefined,
    fin: undefined,
  });
});

test("Python's objects are followed however they are changed", async () => {
  const source = `import heapq
from collections import deque

class Box:
    def __init__(self):
        self.items = []

def count(n, cols=()):
    free = [c for c in range(n) if all(abs(c - x) not in (0, len(cols) - r) for r, x in enumerate(cols))]
    return 1 if len(cols) == n else sum(count(n, cols + (c,)) for c in free)

def outer():
    calls = 0
    def inner():
        nonlocal calls
        calls += 1
    inner()
    return calls

n = int(input())
grid = [[0] * 3 for _ in range(2)]
row = grid[1]; row[2] = 5
waiting = deque([(1, 2)]); push = waiting.append; push((3, 4)); waiting.popleft()
heap = []; heapq.heappush(heap, 2); heapq.heappush(heap, 1)
box = Box(); box.items += [7]; box.flag = True
seen, named, gone = {1}, {}, 0
seen.add(2); named[1, 2] = "a"; del gone
made, large, other = outer(), 1 << 70, heapq
print(count(n))  # here
`;
  assertHas(await shownAt(source, "# here"), {
    grid: "0 0 0\n0 0 5",
    waiting: "(3, 4)",
    heap: "1 2",
    "box.items": "7",
    "box.flag": "True",
    seen: "1 2",
    named: "(1, 2): 'a'",
    made: "1",
    large: "1180591620717411303424",
    gone: undefined,
    other: undefined,
  });
  assertHas(await shownAt(source, "return calls"), { calls: "1" });
});

test("each engine's run shows the line at which a slip goes astray", async () => {
  for (const [name, slip, line, said] of [
    ["queens.py", ["col != c and ", ""], 12, "keeps a queen on (2, 1)"],
    ["queens.py", ["len(cols)", "cols[0]"], 6, "IndexError"],
    ["queens.c", ["x[i] == x[k] || ", ""], 16, "safe returned 1 on line 11"],
    ["queens.c", ["int x[20]", "int x[3]"], 15, "out of its array's range"],
    ["queens.cpp", ["x[i] == col || ", ""], 25, "valid returned true on line 14"],
    ["knight.cpp", ["[col] + 1", "[col] + 2"], 23, "at the distance 2, but its distance is 1"],
  ]) {
    const { astray, message } = await solver.checkProgram(learner(name).replace(...slip));
    assert.deepEqual([astray?.line, message.includes(said)], [line, true], message);
  }
  const { astray } = await solver.checkProgram(learner("dame.pas").replace("abs(", "("));
  assert.deepEqual(astray, { line: 21, square: [3, 2], step: 72 });
});
