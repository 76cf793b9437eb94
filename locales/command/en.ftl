# The words of the command, in English. They may use the entries of ../en.ftl and ../check/en.ftl.

## Serving

serve-address =
    Chessboard Lab is at { $address }
    Press Ctrl+C to stop.
serve-bad-port = The port is "{ $text }", but must be a whole number from 0 to 65535.
serve-port-in-use = Port { $port } is in use. Choose another with --port.

## Help. The names of commands and options are the same in every language.

help-usage = Usage:
help-arguments = Arguments:
help-options = Options:
help-commands = Commands:
help-examples = Examples:
help-hint = Add --help for the options and examples.
help-about = With no command, it serves the page on localhost. A square is row,column, from 1 and from the top left.
help-help = Show the help
help-version = Show the version
help-port = The port to serve on; otherwise the PORT variable, { PLAIN($port) } or any free one
help-lang = The language, such as ro or zh
help-json = Print the result as JSON
help-csv = Print CSV
help-reach = Count the squares that a queen reaches and a king does not
help-knight = Find a knight's fewest moves, and a shortest path
help-count = Count the placements of n pieces, one per row
help-sum = Add up the parts of a count
help-solve = Find one placement
help-list = Print every placement
help-check = Mark programs, or the listings that they have printed
help-test = Run a program on test cases, and find its bug
help-link = A link from the page, in quotes. Options change what it says.
help-files = Files, folders or zips, after a link to the task if any; - or none for standard input
help-problem = reach, knight or place. For a source file it may be left out.
help-program = A source file; or after --, a command and its arguments
help-rows = The board's rows
help-cols = The board's columns
help-at = The queen's square
help-from = The start. Without rows and columns, the board is infinite.
help-to = The target
help-blocked = Blocked squares, as in "3,3;1,5". It can be repeated.
help-path = Which shortest path to show, from 1
help-map = Also print the number for every square
help-labels = How the output names squares: one, zero or chess
help-piece = rook, bishop or queen
help-n = The board's side, and the number of pieces
help-n-range = The board's side, or a range such as 4..12 for a table
help-pinned = Squares that must hold a piece
help-forbidden = Squares that may not hold a piece
help-distinct = For queens, leave out turned and mirrored solutions
help-solution = Which solution: from 1, or from -1 for the last
help-any = Some solution, unnumbered, which is quick on any board
help-image = For queens, turn it by 90, 180 or 270; add m to mirror it
help-workers = How many threads; otherwise one for each core
help-part = Count only part K of M. The M parts add up to the total.
help-into = Keep the part's result in this folder, and skip a part that is there
help-parts = The folder that count --into has filled
help-goal = What the program must print: all, count, one, first or auto
help-test-goal = For place: all, count, one, first or auto. For reach: queen, for all the queen's squares.
help-infinite = Test the knight on the infinite board
help-from-zero = The program counts rows and columns from 0
help-large = Add large cases, for speed and overflow
help-timeout = Seconds for each run of the program; otherwise 10
help-test-cases =
    A source file is taken as it is: its language, problem and input are found.
    A command reads the number of cases, and then one case a line. It prints one
    answer a line, -1 for no route. With --rows and --cols, all have that board.
      reach              rows cols row col
      knight             rows cols fromRow fromCol toRow toCol
      knight --infinite  fromRow fromCol toRow toCol
    For place it reads n and prints its listing. It is run for each n, or for --n.

## Answers

command-legend = { $symbol } { $name }
command-legend-numbers = Numbers: { $name }
command-map-too-large = The map would be too large to print.
command-part = This is part { $number } of { $of }. With --into, the command sum adds them up.
part-skipped = Part { $number } of { $of } was in the folder already.
command-link = To see it on the board, run chessboard-lab and open:
command-work-first = Searching in order (--any is quicker)
command-work-list = Writing the listing
command-about-file = { $file }: { $reason }
command-not-opened = { $code ->
    [ENOENT] There is no such file or folder.
    [EACCES] There is no permission to read it.
   *[other] It could not be read ({ $code }).
}

## Refusals

command-failed = The command could not go on: { $cause }
command-other-view = { $view ->
    [reach] This link is for the command reach.
    [knight] This link is for the command knight.
   *[place] This link is for the commands count, solve and list.
}
command-not-a-link = "{ $text }" is neither an option nor a link, such as "#{ $view }?…". Add --help for the options.
command-bad-workers = workers is "{ $text }", but must be a whole number from 1 to { $limit }.
command-bad-part = part is "{ $text }", but must be K/M, such as 3/8, with K from 1 to M and M at most { $limit }.
command-bad-timeout = timeout is "{ $text }", but must be a number of seconds above 0, such as 2.5, and at most { $limit }.
command-bad-range = n is "{ $text }", but a range must be two whole numbers, the smaller first, such as 4..12.
command-range-of-counts = A range of n gives only the counts. Leave out map, part and into.
command-heading-solutions = Solutions
command-heading-distinct = Distinct solutions
command-part-of-plain-count = Only the plain total can be cut into parts. Leave out distinct and map.
part-other-question = { $file } is of another question: { $own }, and not { $other }.
part-other-cut = { $file } is one of { $own } parts, but the others are of { $other }.
part-other-version = { $file } was counted by version { $own }, and not { $other }. Remove it, and count that part again.
part-damaged = { $file } is damaged or renamed. Remove it, and count that part again.
parts-none = There is no part of a count in { $folder }.
parts-missing = { PLURAL($count) ->
    [one] Part { $parts } of { $of } is missing, so there is no total.
   *[other] { $count } of the { $of } parts are missing, so there is no total: { $parts }
}
command-no-input = Name the files or folders to check, or pipe a listing in.

## Testing a program. $fault is a whole sentence.

test-work = Testing the program
test-not-an-option = test { $problem } does not take --{ $option }.
test-board-too-large = A knight is tested on a board of at most { $limit } x { $limit }.
test-not-started = { $code ->
    [ENOENT] The program "{ $program }" was not found. It is run without a shell: write ./ before one in this folder, and no quotes around it and its arguments together.
    [EACCES] "{ $program }" is not executable. Compile it first, or name its interpreter, as in: python3 { $program }
   *[other] The program "{ $program }" could not be started ({ $code }).
}
test-fault = It breaks on case { $number }: { $asked }. { $fault }
test-exited = It stops short, with the exit code { $code }.
test-signalled = It crashes, with the signal { $signal }.
test-timed-out = It hangs or is too slow, and was ended at the time limit of { $seconds } s.
test-flooded = It floods its output, and was ended after { $megabytes } MB.
test-too-few = It ends with no answer to it that can be read. Does it read every case, print each answer as a bare number, and flush its output?
test-too-many = It prints more than the answers. Print one answer a line, and all else to standard error.
test-try-large = Add --large to test its speed and its arithmetic too.
test-other-counting = { $from_zero ->
    [yes] We could not feed this program, since it counts rows and columns from 0. Add --from-zero.
   *[no] We could not feed this program, since it counts rows and columns from 1. Leave out --from-zero.
}
test-silent = It prints nothing. If it writes a file, such as dame.txt, give that file to chessboard-lab check.
test-unfed =
    We could not feed this program, so it gets no verdict. It may read another form of input, or print one that we cannot read.
    { $details }
test-form-of-cases = We send the number of cases on standard input, and then each as a line: { $form }
test-form-of-size = We send n on standard input, and nothing else.
test-fixed-size = We send n on standard input, but it always answers for n = { $n }. To test it on that, add --n { PLAIN($n) }.
test-declines = It gives no answer for n = { $n }, which is not held against it.
test-no-toolchain = { $language ->
    [java] Java was not found. Install a JDK, version 11 or later, such as Debian's default-jdk.
   *[csharp] C# was not found. Install the .NET SDK, version 10 or later, or Mono with mcs, such as Debian's mono-mcs.
}
test-toolchain-failed = Your tools could not run the program with our cases added, so it gets no verdict.
test-no-program = Name the program: its source file, or after -- the command that runs it.
help-language = The source file's language, if it is not found rightly
