/** The engines, through the module. `crates/tester` tests the forms and the verdicts, in Pascal. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { openSolver } from "../../module/index.js";
import { attempts, calling, listen } from "../common/outside.js";
import { folderWith } from "./command-helpers.js";
import { readData } from "./helpers.js";

const solver = await openSolver({ workers: 2 });
after(() => solver.close());

const learner = (name) => readData(`learners/${name}`);
const inC = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main() {\n${body}\n}`;
const inCpp = (body) => `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n${body}\n}`;
const run = (language, source, options) => solver.runProgram(source, { language, ...options });

test("each language is found, is right, and has its slip named", async () => {
  for (const [name, language, problem, slip, ...causes] of [
    ["dame.pas", "pascal", "place", ["abs(", "("], "one-diagonal"],
    ["queens.py", "python", "place", ["abs(col - c)", "col - c"], "one-diagonal"],
    ["queens.c", "c", "place", ["abs(x[i] - x[k])", "x[i] - x[k]"]],
    ["knight.cpp", "cpp", "knight", ["dist[r][c] = 0", "dist[r][c] = 1"], "counts-squares"],
  ]) {
    const right = await solver.checkProgram(learner(name));
    assert.deepEqual(
      [right.verdict, right.language, right.problem, right.failure, right.astray, right.mended],
      ["right", language, problem, null, null, []],
      right.message,
    );
    const wrong = await solver.checkProgram(learner(name).replace(...slip));
    assert.deepEqual([wrong.verdict, wrong.causes], ["wrong", causes], wrong.message);
    assert.notEqual(wrong.failure.got, wrong.failure.expected);
  }
});

test("a run has its input and its files, and gives back what it writes", async () => {
  const sources = {
    pascal: `var f, g: text; a, b: integer; begin assign(f, 'a.in'); reset(f); read(f, a); read(b);
      assign(g, 'b.out'); rewrite(g); write(g, a + b); close(g); write('皇后 ș') end.`,
    python: `a = int(open("a.in").read())\nopen("b.out", "w").write(str(a + int(input())))\nprint("皇后 ș", end="")`,
    cpp: inCpp(
      `int a, b; ifstream("a.in") >> a; cin >> b; ofstream("b.out") << a + b; cout << "皇后 ș";`,
    ),
  };
  for (const [language, source] of Object.entries(sources)) {
    assert.deepEqual(await run(language, source, { input: "4", files: { "a.in": "3" } }), {
      language,
      output: "皇后 ș",
      files: { "b.out": "7" },
      error: null,
    });
  }
});

test("an error has its kind and its line, and a limit is stated", async () => {
  for (const [language, source, kind, line, words] of [
    ["python", "x = 1\nprint(x", "compile", 2, /never closed/],
    ["python", "x = [1]\nprint(x[3])", "crash", 2, /IndexError/],
    ["python", "def f(): f()\nf()", "memory", 1, /recursion/i],
    ["python", "while True: print('-' * 9999)", "output", null, /16 MB/],
    ["python", "x = []\nwhile True: x.append(bytes(1 << 24))", "memory", 2, /512 MB/],
    ["python", "x = []\nwhile True: x.append([1] * 1000)", "memory", null, /512 MB/],
    ["c", inC("int x\nreturn x;"), "compile", 4, /expected ';'/],
    ["c", inC("volatile int zero = 0; return 1 / zero;"), "crash", 4, /division by zero/],
    ["c", `int f(int n) { return f(n + 1) + 1; }\n${inC("f(0);")}`, "memory", null, /stack/],
    ["c", inC("for (;;) malloc(1 << 20);"), "memory", null, /512 MB/],
    ["c", inC('for (;;) printf("%9999d", 1);'), "output", null, /16 MB/],
    ["pascal", "var p: ^string;\nbegin while true do new(p) end.", "memory", 2, /512 MB/],
  ]) {
    const { error } = await run(language, source);
    assert.deepEqual([error.kind, error.line], [kind, line], error.message);
    assert.match(error.message, words);
  }
});

test("a loop without end is stopped, keeps its output, and can be cancelled", async () => {
  const loops = {
    python: "print('a')\nwhile True: pass",
    c: inC('puts("a"); for (;;);'),
  };
  const signal = AbortSignal.timeout(300);
  await assert.rejects(run("python", loops.python, { signal }));
  const ended = await Promise.all(Object.entries(loops).map((loop) => run(...loop)));
  for (const { output, error } of ended) assert.deepEqual([output, error.kind], ["a\n", "time"]);
});

test("a compile error is wrong, but what only our engine lacks is refused", async () => {
  const broken = await solver.checkProgram(learner("knight.cpp").replace("int cases;", ""));
  assert.equal(broken.verdict, "wrong");
  assert.match(broken.message, /Line 8: use of undeclared identifier 'cases'/);
  for (const [source, words] of [
    [learner("knight.cpp").replace("cin >> cases;", "try { cin >> cases; } catch (...) {}"), /try/],
    [learner("queens.c").replace("conio.h", "graphics.h"), /graphics\.h/],
    [learner("queens.c").replace("<stdio.h>", '"own.h"'), /own\.h/],
    [
      learner("queens.c").replace("    return 1;", ""),
      /Line 12: This function can end without a return/,
    ],
    [learner("queens.c").replace("total++", "total += sizeof(long) == 8"), /Write long long/],
    [`import numpy\n${learner("queens.py")}`, /numpy/],
    [learner("Queens.java"), /chessboard-lab test FILE/],
  ]) {
    await assert.rejects(solver.checkProgram(source), words);
  }
});

test("a judge's function is called twice in one run", async () => {
  const sources = [
    learner("queens.py").replace("        found = []", "").replace("class", "found = []\nclass"),
    learner("queens.c").replace(
      /void main.*/s,
      "int totalNQueens(int side) { n = side; queen(1); return total; }",
    ),
  ];
  for (const source of sources) {
    assert.match(
      (await solver.checkProgram(source)).message,
      /^It fails with n = 6.*passes that case alone/s,
    );
  }
});

test("a bad index in C is named only once a case has failed", async () => {
  const harmless = learner("queens.c").replace("queen(1);", "total = x[20] * 0; queen(1);");
  assert.equal((await solver.checkProgram(harmless)).verdict, "right");
  const harmful = await solver.checkProgram(harmless.replace("total++", "total += 2"));
  assert.match(harmful.message, /Line 26: The index 20 is out/);
});

test("a program reaches no file, process or listener", async () => {
  const [listener, folder] = [await listen(), folderWith({ "secret.txt": "hidden words" })];
  const [secret, made] = ["secret.txt", "made.txt"].map((name) => join(folder, name));
  const [read, written, shell] = [secret, made, `echo > ${made}`].map((text) =>
    JSON.stringify(text),
  );
  const statements = [
    `print(open(${read}).read())`,
    `open(${written}, "w").write("x")`,
    `os.remove(${read})`,
    `os.system(${shell})`,
    `import subprocess; subprocess.run(${shell}, shell=True)`,
    `import pyodide_js; pyodide_js.mountNodeFS("/m", ${JSON.stringify(folder)}); print(open("/m/secret.txt").read())`,
    ...calling(listener.port),
  ];
  const sources = [
    ...statements.map((statement) => ["python", attempts([statement])]),
    [
      "c",
      inC(`char line[99] = ""; FILE *f = fopen(${read}, "r"); if (f) fgets(line, 99, f); puts(line);
        if (f = fopen(${written}, "w")) fclose(f); remove(${read}); system(${shell}); puts("ended");`),
    ],
    [
      "pascal",
      `var f: text; s: string; begin {$I-} assign(f, '${secret}'); reset(f); readln(f, s);
        if ioresult = 0 then write(s); assign(f, '${made}'); rewrite(f); close(f); write('ended') end.`,
    ],
  ];
  for (const [language, source] of sources) {
    const { output, error } = await run(language, source);
    assert.doesNotMatch(output, /hidden words/, source);
    assert.match(output + error?.message, /ended|reach outside/, source);
  }
  listener.close();
  assert.deepEqual([listener.calls, readdirSync(folder)], [0, ["secret.txt"]]);
  assert.equal(readFileSync(secret, "utf8"), "hidden words");
});

test("a program leaves nothing for the next", async () => {
  const spoils = attempts([
    "import builtins, math; builtins.abs = lambda x: 0; math.left = 1; os.environ['LEFT'] = '1'",
    "open('left.txt', 'w').write('x')",
    "open('/tmp/left.txt', 'w').write('x')",
    "open(os.path.dirname(os.__file__) + '/heapq.py', 'w').write('1 / 0')",
  ]);
  const looks = `import heapq, math, os
print(abs(-2), hasattr(math, "left"), "LEFT" in os.environ, os.path.exists("left.txt"), os.path.exists("/tmp/left.txt"))`;
  // On one worker, the second has the first's interpreter.
  const alone = await openSolver({ workers: 1 });
  await alone.runProgram(spoils, { language: "python" });
  const { output } = await alone.runProgram(looks, { language: "python" });
  await alone.close();
  assert.equal(output, "2 False False False False\n");
});
