/**
 * Parses the arguments, and hands them to a subcommand or to the server.
 * @import { Language } from "./wasm/command.js"
 * @import { Description } from "./subcommands.js"
 */

import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { Command, CommanderError } from "commander";
import { compile } from "../module/download.js";
import { print } from "./output.js";
import { askedPort, servePage, USUAL_PORT } from "./serving.js";
import { NodeShell } from "./shell.js";
import { describeSubcommands } from "./subcommands.js";
import start, { entryText, languageNamed, noticeText, runSubcommand } from "./wasm/command.js";

const NAME = "chessboard-lab";
const VERSION = createRequire(import.meta.url)("../package.json").version;
const SERVING_FAILED = 1;
const REFUSED = 2;

/** @type {(language: Language | null) => (id: string) => string} */
const wordsIn = (language) => (id) => entryText(language ?? "en", id);

/** @param {string[]} args */
export async function main(args) {
  await start({
    module_or_path: await compile(new URL("./wasm/command_bg.wasm", import.meta.url)),
  });
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const own = args.slice(0, end);
  const subcommands = describeSubcommands(String);
  const names = ["help", ...subcommands.map(({ name }) => name)];
  const isServing = (own[0] ?? "-").startsWith("-") && !own.some((arg) => names.includes(arg));
  let help = "";
  try {
    const parser = buildParser(languageIn(own), isServing, end < args.length, (text) => {
      help += text;
    });
    const words = [...withSwitchesSet(own, subcommands), ...args.slice(end)];
    await parser.parseAsync(words, { from: "user" }).catch((error) => {
      // The parser also ends by throwing when it has only given its help or the version.
      if (error instanceof CommanderError && error.exitCode === 0) return print(help);
      throw error;
    });
  } catch (error) {
    if (!(error instanceof CommanderError))
      console.error(error instanceof Error ? error.message : error);
    process.exitCode = isServing ? SERVING_FAILED : REFUSED;
  }
}

/** The help is in this language, so it is needed before the parser is built. @param {string[]} args */
function languageIn(args) {
  const { lang } = parseArgs({ args, options: { lang: { type: "string" } }, strict: false }).values;
  return typeof lang === "string" ? languageNamed(lang) : null;
}

/**
 * A switch may have a number after it, as in a link. Without one it must not take a file or a link for it.
 * @param {string[]} args
 * @param {Description[]} subcommands
 */
function withSwitchesSet(args, subcommands) {
  const switches = subcommands.flatMap(({ keys }) => keys.filter((key) => key.optional));
  return args.map((arg, index) => {
    const key = switches.find(({ long }) => long === arg);
    return key && !/^-?\d[\d,e^]*$/.test(args[index + 1]) ? `${arg}=${key.presetArg ?? 1}` : arg;
  });
}

/**
 * @param {Language | null} chosen
 * @param {boolean} isServing
 * @param {boolean} hasDashes whether `--` stands among the arguments
 * @param {(text: string) => void} writeOut takes the help or the version
 */
function buildParser(chosen, isServing, hasDashes, writeOut) {
  const language = chosen ?? "en";
  const word = wordsIn(language);
  /** @type {Record<string, string>} */
  const titles = {
    "Usage:": word("help-usage"),
    "Arguments:": word("help-arguments"),
    "Options:": word("help-options"),
    "Commands:": word("help-commands"),
  };
  /** @param {string[]} examples */
  const listed = (examples) =>
    `\n${word("help-examples")}\n${examples.map((example) => `  ${NAME} ${example}`).join("\n")}`;

  const subcommands = describeSubcommands(word);
  const parser = new Command(NAME)
    .usage(`[--port N]\n       ${NAME} COMMAND [OPTION...]`)
    .description(word("help-about"))
    .option("-p, --port <N>", noticeText(language, { portHelp: USUAL_PORT }))
    .option("--lang <CODE>", word("help-lang"))
    .version(VERSION, "-v, --version", word("help-version"))
    .helpOption("-h, --help", word("help-help"))
    .helpCommand("help", word("help-help"))
    .configureOutput({ writeOut })
    .configureHelp({
      styleTitle: (title) => titles[title] ?? title,
      subcommandTerm: (command) => command.name(),
    })
    .addHelpText(
      "after",
      listed(["--port 8000", ...subcommands.map(({ examples }) => examples[0])]),
    )
    .showHelpAfterError(word("help-hint"))
    .enablePositionalOptions()
    .exitOverride();
  // With an action of its own, the parser would not suggest a command for a mistyped one.
  if (isServing) parser.action(({ port }) => servePage(port, language));

  for (const subcommand of subcommands) {
    const { name, about, operands, keys, others, examples, more } = subcommand;
    const command = parser.command(name).description(about);
    for (const [operand, meaning] of operands) command.argument(operand, meaning);
    for (const option of [...keys, ...others]) command.addOption(option);
    if (name === "test")
      command.usage(
        `[PROBLEM] [options] <FILE>\n       ${NAME} test <PROBLEM> [options] -- <PROGRAM...>`,
      );
    command
      .option("--json", word("help-json"))
      .option("--lang <CODE>", word("help-lang"))
      .addHelpText("after", listed(examples) + (more ? `\n\n${more}` : ""))
      .action(async () => {
        process.exitCode = await run(subcommand, command, chosen, hasDashes);
      });
  }
  return parser;
}

/**
 * @param {Description} subcommand
 * @param {Command} command once it has parsed its arguments
 * @param {Language | null} language
 * @param {boolean} hasDashes
 */
function run({ name, keys }, command, language, hasDashes) {
  const options = command.opts();
  const operands = [...command.args];
  // For `check`, a link to the task may come before the files.
  const isLink = /^(\w+:\/\/.*)?#(place|knight|reach)\b/.test(operands[0]);
  const hasSubject =
    name === "check" ? isLink : name !== "test" || hasDashes || operands.length > 1;
  const subject = hasSubject ? (operands.shift() ?? null) : null;
  if (name === "check" && operands.length === 0 && process.stdin.isTTY) {
    const word = wordsIn(language);
    command.error(word("command-no-input"));
  }
  if (name === "test" && operands.length === 0) {
    const word = wordsIn(language);
    command.error(word("test-no-program"));
  }
  const shell = new NodeShell(operands);
  const given = keys.filter((key) => key.attributeName() in options);
  return runSubcommand(
    {
      subcommand: name,
      subject,
      keys: given.map((key) => [key.name(), options[key.attributeName()]]),
      language,
      json: options.json ?? false,
      csv: options.csv ?? false,
      infinite: options.infinite ?? false,
      mayBeSource: name === "test" && !hasDashes && operands.length === 1,
      writtenIn: options.language ?? null,
      part: options.part ?? null,
      into: options.into ?? null,
      workers: options.workers ?? null,
      timeout: options.timeout ?? null,
      terminalWidth: process.stdout.isTTY ? process.stdout.columns || 80 : null,
      showsProgress: shell.progress.isShown,
      address: `http://localhost:${askedPort(command.parent?.opts().port) ?? USUAL_PORT}/`,
      version: VERSION,
    },
    shell,
  ).finally(() => shell.close());
}
