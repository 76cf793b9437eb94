/**
 * The arguments, options and examples of each subcommand.
 * @import { Subcommand } from "./wasm/command.js"
 *
 * @typedef {object} Description
 * @property {Subcommand} name
 * @property {string} about
 * @property {[name: string, about: string][]} operands
 * @property {Option[]} keys the options that are keys of a link
 * @property {Option[]} others
 * @property {string[]} examples
 * @property {string} [more] follows the examples
 */

import { Option } from "commander";

/** @type {(word: (id: string) => string) => Description[]} */
export function describeSubcommands(word) {
  /** @type {(flags: string, about: string) => Option} */
  const squares = (flags, about) =>
    new Option(flags, about).argParser((text, /** @type {string | undefined} */ before) =>
      before ? `${before};${text}` : text,
    );

  const sides = [
    new Option("--rows <R>", word("help-rows")),
    new Option("--cols <C>", word("help-cols")),
  ];
  const blocked = squares("--blocked <SQUARES>", word("help-blocked"));
  const map = new Option("--map [0|1]", word("help-map"));
  const labels = new Option("--labels <STYLE>", word("help-labels"));
  const piece = new Option("--piece <P>", word("help-piece"));
  const task = [piece, new Option("--n <N>", word("help-n"))];
  const marks = [
    squares("--pinned <SQUARES>", word("help-pinned")),
    squares("--forbidden <SQUARES>", word("help-forbidden")),
    new Option("--distinct [0|1]", word("help-distinct")),
  ];
  const placements = [...task, ...marks];
  const workers = new Option("--workers <W>", word("help-workers"));
  const csv = new Option("--csv", word("help-csv")).conflicts("json");
  /** @type {Description["operands"]} */
  const link = [["[LINK]", word("help-link")]];

  return [
    {
      name: "reach",
      about: word("help-reach"),
      operands: link,
      keys: [...sides, new Option("--at <SQUARE>", word("help-at")), blocked, map, labels],
      others: [],
      examples: ["reach --rows 8 --cols 8 --at 1,1", 'reach "#reach?at=4,4&blocked=2,2;4,7" --map'],
    },
    {
      name: "knight",
      about: word("help-knight"),
      operands: link,
      keys: [
        new Option("--from <SQUARE>", word("help-from")),
        new Option("--to <SQUARE>", word("help-to")),
        ...sides,
        blocked,
        new Option("--path <K>", word("help-path")),
        map,
        labels,
      ],
      others: [],
      examples: [
        "knight --from 0,0 --to 3,5",
        "knight --rows 8 --cols 8 --from 1,1 --to 2,2 --path 2",
      ],
    },
    {
      name: "count",
      about: word("help-count"),
      operands: link,
      keys: [piece, new Option("--n <N>", word("help-n-range")), ...marks, map, labels],
      others: [
        new Option("--part <K/M>", word("help-part")),
        new Option("--into <DIR>", word("help-into")),
        workers,
      ],
      examples: [
        "count --piece queen --n 16",
        "count --piece queen --n 4..12",
        "count --piece queen --n 17 --part 3/8 --into parts",
      ],
    },
    {
      name: "sum",
      about: word("help-sum"),
      operands: [["<DIR>", word("help-parts")]],
      keys: [],
      others: [],
      examples: ["sum parts"],
    },
    {
      name: "solve",
      about: word("help-solve"),
      operands: link,
      keys: [
        ...placements,
        new Option("--solution <K>", word("help-solution")),
        new Option("--any [SEED]", word("help-any")).preset("0").conflicts("solution"),
        new Option("--image <TURN>", word("help-image")),
        labels,
      ],
      others: [workers],
      examples: ["solve --piece rook --n 5 --solution 7", "solve --piece queen --n 1e6 --any"],
    },
    {
      name: "list",
      about: word("help-list"),
      operands: link,
      keys: placements,
      others: [csv],
      examples: ["list --piece bishop --n 5", "list --piece queen --n 8 --csv > queens-8.csv"],
    },
    {
      name: "check",
      about: word("help-check"),
      operands: [["[FILE...]", word("help-files")]],
      keys: [...placements, new Option("--goal <GOAL>", word("help-goal")), labels],
      others: [csv, workers],
      examples: ["check homework/ --piece queen --n 8", "check class.zip --csv > marks.csv"],
    },
    {
      name: "test",
      about: word("help-test"),
      operands: [
        ["[PROBLEM]", word("help-problem")],
        ["[PROGRAM...]", word("help-program")],
      ],
      keys: [
        ...sides,
        new Option("--from-zero [0|1]", word("help-from-zero")),
        new Option("--large [0|1]", word("help-large")).conflicts(["rows", "cols"]),
        ...task,
        new Option("--goal <GOAL>", word("help-test-goal")),
      ],
      others: [
        new Option("--infinite", word("help-infinite")).conflicts(["rows", "cols"]),
        new Option("--timeout <SECONDS>", word("help-timeout")),
        new Option("--language <NAME>", word("help-language")),
      ],
      examples: ["test dame.pas", "test knight Main.java", "test place --piece queen -- ./dame"],
      more: word("help-test-cases"),
    },
  ];
}
