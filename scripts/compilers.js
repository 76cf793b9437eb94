/** Finds the compilers with which the tests run the page's programs. */

import { fail, installFromDebian, outputOf } from "./commands.js";

const COMPILERS = [
  { language: "Pascal", probe: ["fpc", "-iV"], debian: "fp-compiler" },
  { language: "C++", probe: ["g++", "--version"], debian: "g++" },
  { language: "Python", probe: ["python3", "--version"], debian: "python3" },
  { language: "Java", probe: ["javac", "-version"], debian: "default-jdk-headless" },
];

const missing = () =>
  COMPILERS.filter(({ probe: [program, ...args] }) => outputOf(program, args) === null);

/** Says which languages cannot be tested, if any. CI installs their compilers, and skips none. */
export function checkCompilers() {
  const packages = () => missing().map(({ debian }) => debian);
  if (process.env.CI && missing().length > 0) installFromDebian(...packages());
  if (missing().length === 0) return null;
  const names = missing().map(({ language, probe }) => `${language} (${probe[0]})`);
  const note = `No compiler for ${names.join(", ")}: sudo apt install ${packages().join(" ")}`;
  return process.env.CI ? fail(note) : `Some of the page's programs were not run. ${note}`;
}
