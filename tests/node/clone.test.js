/** Installing from the sources: from a git address, and globally from a fresh clone. */

import assert from "node:assert/strict";
import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/commands.js";
import { folderWith, npm, succeed } from "./command-helpers.js";

const skip = process.platform === "win32" && "it needs a POSIX shell";

// Compiling each clone would take minutes. This Cargo works in our own checkout, which has the same
// sources already compiled, so the build must also ask it where its target folder is.
const folder = folderWith({
  "tools/cargo": '#!/bin/sh\ncd "$CHECKOUT" && PATH="$REAL_PATH" exec cargo "$@"\n',
  "project/package.json": "{}",
});
const PATH = [join(folder, "tools"), process.env.PATH].join(delimiter);
const env = {
  ...process.env,
  PATH,
  REAL_PATH: process.env.PATH,
  CHECKOUT: ROOT,
  npm_config_prefer_offline: "true",
};
const repository = join(folder, "repository.git");

before(() => {
  chmodSync(join(folder, "tools", "cargo"), 0o755);
  succeed("git", ["init", "--bare", repository]);
  const settings = ["user.name=test", "user.email=test@example.org", "commit.gpgsign=false"];
  const git = [
    ...settings.flatMap((setting) => ["-c", setting]),
    `--git-dir=${repository}`,
    `--work-tree=${ROOT}`,
  ];
  succeed("git", [...git, "add", "--all"], { cwd: ROOT });
  succeed("git", [...git, "commit", "--message", "The working tree"], { cwd: ROOT });
});

function assertWorks(command, installed) {
  assert.match(succeed(command, ["count", "--n", "9"]), /^352\n/);
  assert.match(
    succeed(command, ["check", "-"], { input: "2 4 1 3\n3 1 4 2" }),
    /Complete and right/,
  );
  assert.ok(existsSync(join(installed, "dist", "index.html")));
}

test("it installs from a git address", { skip }, () => {
  const cwd = join(folder, "project");
  npm(["install", "--allow-git=root", `git+${pathToFileURL(repository)}`], { cwd, env });
  const modules = join(cwd, "node_modules");
  assertWorks(join(modules, ".bin", "chessboard-lab"), join(modules, "chessboard-lab"));
});

test("it installs globally from a fresh clone", { skip }, () => {
  const [cwd, prefix] = [join(folder, "clone"), join(folder, "global")];
  succeed("git", ["clone", repository, cwd]);
  // npm 12 builds only what it is allowed to.
  npm(["install", "--global", "--prefix", prefix, `--allow-scripts=file:${cwd}`, "."], {
    cwd,
    env,
  });
  assertWorks(join(prefix, "bin", "chessboard-lab"), cwd);
});
