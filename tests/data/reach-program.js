// A learner's program for Reach. On the case 1 3 1 1 it does what its first argument says.

import { spawn } from "node:child_process";
import { appendFileSync, readFileSync, writeSync } from "node:fs";

const [fault, pidFile] = process.argv.slice(2);

function startChildren() {
  const idle = ["-e", "setInterval(() => {}, 1000)"];
  const children = [false, true].map((detached) => spawn(process.execPath, idle, { detached, stdio: "inherit" }));
  appendFileSync(pidFile, [process, ...children].map(({ pid }) => `${pid}\n`).join(""));
}

const faults = {
  hang() {
    startChildren();
    for (;;);
  },
  crash() {
    throw new RangeError("index 5 is out of bounds");
  },
  flood() {
    for (;;) {
      try {
        writeSync(1, "still looking\n".repeat(1000));
      } catch {}
    }
  },
  leave() {
    const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "inherit" });
    child.unref();
    appendFileSync(pidFile, `${child.pid}\n`);
  },
};

// The answers are buffered until the end.
let answers = "";
for (const line of readFileSync(0, "utf8").trim().split("\n").slice(1)) {
  const [rows, cols, row, col] = line.split(" ").map(Number);
  if (line === "1 3 1 1") faults[fault]?.();
  const [up, down, left, right] = [row - 1, rows - row, col - 1, cols - col];
  const diagonals = [up, down].flatMap((way) => [Math.min(way, left), Math.min(way, right)]);
  answers += `${[up, down, left, right, ...diagonals].reduce((sum, ray) => sum + Math.max(ray - 1, 0), 0)}\n`;
}
process.stdout.write(fault === "colour" ? answers.replace(/\d+/g, "\x1b[33m$&\x1b[39m") : answers);
