# The words of the checker, in English. They may use the entries of ../en.ftl.

## Phrases that several entries below share

phrase-boards = { PLURAL($boards) ->
    [one] { $boards } board
   *[other] { $boards } boards
}
phrase-solutions = { PLURAL($total) ->
    [one] { $total } solution
   *[other] { $total } solutions
}
phrase-cases = { PLURAL($cases) ->
    [one] { $cases } case
   *[other] { $cases } cases
}

## The verdict on a listing. $task is one of the task- entries.

listing-right = { $goal ->
    [count] The count is right
    [one] A right solution
    [first] The first solutions are right
   *[all] Complete and right
}
listing-right-for = Complete and right for { $task }
listing-empty = It is empty
listing-only-total = A right total, but no board
listing-no-total = It gives no total
listing-incomplete = The listing is incomplete
listing-mistakes = The listing has mistakes
listing-other-task = Right, but for another task
task-pieces = { phrase-n-pieces }
task-with-marks = { $task } ({ $pins } pinned, { $bans } forbidden)
task-distinct = { $task }, distinct only
task-with-goal = { $goal ->
    [count] { $task }, their number
    [one] { $task }, one solution
    [first] { $task }, the first solutions
   *[all] { $task }
}
summary-in-order = { PLURAL($total) ->
    [one] It has the { $total } solution for { $task }.
   *[other] The listing has all { $total } solutions for { $task }, in order.
}
summary-other-order = The listing has all { $total } solutions for { $task }, though in another order than backtracking finds them.
summary-rightly-empty = It has no board, and there is no solution for { $task }.
summary-empty = It has no whole board, but should have { phrase-solutions } for { $task }.
summary-none = It has no whole board, but there is a solution for { $task }.
summary-count = For { $task }, the count is { $total }.
summary-one = It has { phrase-solutions } for { $task }.
summary-share = It has { $found } of the { phrase-solutions } for { $task }.
summary-some = It has { phrase-solutions } for { $task }, but not all of them.
summary-bad = { PLURAL($bad) ->
    [one] Checked as { $task }, { $bad } of its { phrase-boards } is bad.
   *[other] Checked as { $task }, { $bad } of its { phrase-boards } are bad.
}
summary-other-task = The task is { $task }, but this is the listing for { $other }.
cause-exactly = This is exactly what the program prints { $how }.
cause-also = It prints the same { $how }.
total-true = Its total on line { PLAIN($line) }, { $count }, is right.
total-false = Line { PLAIN($line) } gives { $count } as the total, which should be { $total }.
total-none = Line { PLAIN($line) } says that there is no solution, but there is.
total-too-low = Line { PLAIN($line) } gives { $count } as the total, which is too few.
total-unchecked = Its total on line { PLAIN($line) }, { $count }, was not checked, since counting would take too long.

## The first board of each kind that is wrong. A fault- entry ends the sentence of a finding.

finding = Board { $number }, on line { PLAIN($line) }, { $fault }
finding-and-more = { PLURAL($count) ->
    [one] { $finding } { $count } more board is wrong in this way.
   *[other] { $finding } { $count } more boards are wrong in this way.
}
fault-shape = has the wrong shape. { $cause }
fault-size = is { $side } x { $side }, and not { $n } x { $n }.
fault-knights = has knights: in a FEN, N is a knight, and a bishop is B.
fault-off-board = is invalid: { $square } is off the board.
fault-row = is invalid: the { phrase-pieces } on { $one } and { $other } share a row.
fault-column = is invalid: the { phrase-pieces } on { $one } and { $other } share a column.
fault-diagonal = is invalid: the { phrase-pieces } on { $one } and { $other } share a diagonal.
fault-empty-row = is invalid: row { $row } has no { phrase-piece }.
fault-forbidden = is invalid: { $square } is forbidden.
fault-pin = is invalid: it lacks the pin on { $square }.
fault-repeats = is a duplicate: it repeats the board on line { PLAIN($line) }.
fault-image = is not distinct: it is the board on line { PLAIN($line) }, or that board turned or mirrored.
finding-cut = The text breaks off in board { $number }, which starts on line { PLAIN($line) }.
finding-cut-between = The text breaks off where another board should come.
finding-order = The solution on line { PLAIN($line) } is not in its place among the first in order.
finding-missing = Solution { $number } is missing.
finding-missing-unnumbered = Some solution, unnumbered, is missing.
caption-board = Board { $number }
caption-missing = Missing
caption-first = First board

## How a text was read, and where its task comes from

read-lists = Read as lists of columns, counted from { $first }.
read-digits = Read as columns of one digit each, counted from { $first }.
read-pairs = Read as pairs of row and column, counted from { $first }.
read-names = Read as names of squares, with a1 at the bottom left.
read-grids = Read as grids.
read-grids-with = Read as grids, with { $symbol } for a piece.
read-matrices = Read as matrices, with 0 for an empty square.
read-fen = Read as FEN.
read-index = What stands first on each line was taken for its label.
read-blank-board = The empty board on line { PLAIN($line) } was not judged.
read-instead-from = Count from { $first } instead
piece-from-letters = Its letters stand for { phrase-pieces }.
piece-other-letters = Its letters stand for { phrase-pieces }, but it was checked for the piece that is set.
piece-from-name = The file's name says that they are { phrase-pieces }.
piece-assumed = Nothing names the piece, so { phrase-pieces } were assumed.
size-from-words = n = { $n } comes from its words.
size-from-boards = n = { $n } comes from its boards.
size-from-name = n = { $n } comes from the file's name.
size-assumed = Nothing gives the size, so n = { $n } was assumed, which its total fits best.
marks-from-name = The file is named as we save a listing, so its name gives the task, in place of any pins that are set.
goal-would-fit = { $goal ->
    [count] If only the number was asked for, set the goal to "count".
    [one] If only one solution was asked for, set the goal to "one".
   *[first] If only the first few were asked for, set the goal to "first".
}
judge-as = { $goal ->
    [count] Judge it as a count
    [one] Judge it as one solution
   *[first] Judge it as the first few
}
skipped-line = Line { PLAIN($line) } was skipped: { $text }
unjudged-line = Line { PLAIN($line) } was not judged: { $text }
skipped-more = { PLURAL($count) ->
    [one] { $count } more line was not judged.
   *[other] { $count } more lines were not judged.
}

## The table of a class

class-headline = { $right } of { $files } files right
class-tally = Incomplete: { $partial }. Wrong: { $wrong }. Not read: { $unread }.
class-other-tasks = Right for another task, and so without a mark: { $count }.
class-one-task = All were checked as { $task }.
class-many-tasks = They were checked against different tasks. Set the piece and n to hold them all to one.
class-file = File
class-verdict = Verdict
class-boards = Boards
class-cause = Cause
class-task = Task
class-right = right
class-partial = partial
class-wrong = wrong
class-unmarked = no mark
class-unread = not read
mistake-name = { $mistake ->
    [one-diagonal] no abs
    [no-column-test] no column test
    [no-diagonal-test] no diagonal test
    [and-for-or] "and" for "or"
    [skips-first-row] test skips the first row
    [skips-previous-row] test skips the row above
    [previous-row-only] only the row above counts
    [misses-first-column] misses the first column
    [misses-last-column] misses the last column
    [past-last-column] one column too many
    [stops-a-row-early] stops a row early
    [first-only] first solution only
    [not-undone] marks not cleared
    [shared-board] board not copied
    [transposed] rows printed as columns
    [counter-wraps] count kept in a byte
    [cut-short] file not closed
   *[wrong-size] another n
}
mistake-plus = { $one } + { $other }
mistake-or = { $one }, or { $other }
brief-other-task = the listing for { $task }
brief-bad = { PLURAL($bad) ->
    [one] { $bad } bad board, cause unknown
   *[other] { $bad } bad boards, cause unknown
}
brief-false-total = false total

## Knight and Reach

path-yours = Your path
path-a-shortest = A shortest path, of { phrase-moves }
path-shortest = Every hop is legal, and no path is shorter than these { phrase-moves }.
path-count-right = The shortest path has { phrase-moves }.
path-no-route = There is no route.
path-longer = Every hop is legal, but it takes { phrase-moves } where { $fewest } will do.
path-other-start = It starts on { $square }, but the start is { $from }.
path-other-end = It ends on { $square }, but the target is { $to }.
answer-false = It gives { $given } as the answer, which should be { $truth }.
typed-false = The answer that is typed in, { $given }, should be { $truth }.
answer-is = The answer: { $answer }.
goal-queen-would-fit = That is the queen's own count. If that was asked for, choose "All the queen's squares".
hop-no-move = Hop { $number }, from { $from } to { $to }, is not a knight's move.
hop-off-board = Hop { $number }, from { $from } to { $to }, leaves the board.
hop-blocked = Hop { $number }, from { $from } to { $to }, lands on a blocked square.
matrix-yours = Your matrix
matrix-right = Every cell is right
matrix-unfilled = { PLURAL($count) ->
    [one] No value is wrong, but { $count } cell has none
   *[other] No value is wrong, but { $count } cells have none
}
matrix-all = Cells that were checked: { $count }.
matrix-wrong = { PLURAL($count) ->
    [one] { $count } cell is wrong
   *[other] { $count } cells are wrong
}
matrix-first = { $square } has { $given }, but should have { $due }.
matrix-value = { $value }
matrix-none = no value
cases-passed = { PLURAL($cases) ->
    [one] The { $cases } case passes
   *[other] All { phrase-cases } pass
}
cases-failed = { PLURAL($failed) ->
    [one] { $failed } of { phrase-cases } fails
   *[other] { $failed } of { phrase-cases } fail
}
cases-stopped = It stops after { $answers } of { phrase-cases }
cases-also-stopped = It answers only the first { $answers }.
cases-try-large = Add large sizes to test its speed and its arithmetic too.
cases-counted-from = Rows and columns are counted from { $first }.
case-failure = The smallest is case { $number }: { $asked }. The answer is { $truth }, but it printed { $given }.
case-unanswered = It has no answer to case { $number }: { $asked }.
case-input = Case { $number }: { $input }
case-reach = { $at } on a board of { $rows } x { $cols }
case-knight = from { $from } to { $to } on a board of { $rows } x { $cols }
case-infinite = from { $from } to { $to }
slip-exactly = These are exactly the answers of the program { $how }.
slip-how = { $slip ->
    [same-square] when it tests for the target only after a move
    [ignores-edges] when it ignores the board's edges
    [first-quadrant] when it rules out negative coordinates
    [counts-squares] when it counts the path's squares, and not its moves
    [swapped-sides] when it swaps rows and columns
    [king-not-subtracted] when it does not subtract the king's squares
    [king-always-eight] when it gives the king eight squares even at an edge
   *[overflow] when it counts in 32 bits
}
slip-missing-move = when it lacks the move of { $down } rows and { $right } columns
slip-mistyped-move = when its move { $meant }, in rows and columns, is typed as { $typed }

## Refusals of a text

refused-cannot-tell-missing = The boards are right, but too large to tell whether any is missing.
refused-cannot-count = The board is too large for its total to be checked.
refused-damaged-zip = The zip could not be unpacked. It may be damaged, or have a password.
refused-empty-folder = It is empty: there is no file in it.
refused-empty-text = It is empty.
refused-not-output = { $kind ->
    [spreadsheet] This is a spreadsheet, and not a program's output. Save it as CSV.
    [document] This is a document, and not a program's output. Save the output as plain text.
    [picture] This is a picture, and not a program's output as text.
    [archive] This is an archive. Only one whose name ends in .zip is unpacked.
    [source] This is source code, and not a program's output. Check it as a program.
    [link] This is a link, and not a program's output.
    [settings] This is a file of settings, and not a program's output.
   *[json] This is JSON of another kind, and not a program's output.
}
refused-characters-lost = Characters have been lost here, where the text was decoded wrongly. Open the file that the program wrote.
refused-not-understood = From here on, it is not clear what the text shows on which square.
refused-mixed-sizes = This board is { $side } x { $side }, but others are { $n } x { $n }. Check one size at a time.
refused-may-be-steps = This board is no solution, but may be a step of the search. Print only the solutions.
refused-unclear-number = It is not clear that this is the answer to the task. Print that alone on its line.
refused-size-unknown = Nothing tells which size it is for. Set n.
refused-other-task = It is right for { $task }, but most of the class answers another task.
refused-other-position = This seems to be for other squares than those that are set, or to name them in another way.
refused-not-a-path = The squares from here on do not read as a path from the start to the target.
refused-not-plain-text = The file has zero bytes in it, so it is not plain text, or is UTF-16 without a byte order mark. Save it as UTF-8 text.
refused-no-board = From line 1 on, the text has no board that can be read. Write a grid of Q and dots, a 0/1 matrix, a list of columns such as 2 4 1 3, or a FEN.
refused-numbers-among-cells = This row mixes numbers with other cells.
refused-row-of-one-cell = This row has one cell. Write a dot for each empty square.
refused-lists-or-matrices = Rows of two zeros and ones can be 2 x 2 matrices or lists of columns. Count columns from 1, or draw the boards with Q and dots.
refused-board-unfinished = This board is { $n } wide and so needs { $n } rows, but has { $rows } before the text ends.
refused-board-interrupted = This board is { $n } wide and so needs { $n } rows, but has { $rows } before line { PLAIN($line) }, which is not a row.
refused-empty-field = "{ $text }" has an empty field, but every cell needs a value.
refused-fen-letter = The FEN has a { $text }, but only Q, R, B, T, N and D can be placed.
refused-fen-rank = The FEN has { $n } ranks, but "{ $text }" is { $width } wide.
refused-open-bracket = The text ends inside a bracket that is never closed.
refused-text-too-large = The text has { $megabytes } MB, but at most { $limit } MB can be read.
refused-other-form = "{ $text }" looks like a board, but not in the form of the others. Use one form throughout.
refused-list-length = { PLURAL($columns) ->
    [one] This list has { $columns } column, but a board has { $n }.
   *[other] This list has { $columns } columns, but a board has { $n }.
}
refused-cell-count = This board has { $cells } cells, which do not make { $n } rows of { $n }.
refused-off-the-list = { PLAIN($column) } is off the board: with n = { $n }, rows and columns run from { $first } to { $last }.
refused-row-without-column = The board has no column for row { $row }.
refused-not-cells = "{ $text }" stands among the cells of a board, but is not one.
refused-row-length = { PLURAL($cells) ->
    [one] This row has { $cells } cell, but the board that starts on line { PLAIN($line) } is { $n } wide.
   *[other] This row has { $cells } cells, but the board that starts on line { PLAIN($line) } is { $n } wide.
}
refused-line-too-long = The line is longer than { $limit } MB.
refused-board-too-large = The board is too large to read.
refused-too-many-boards = The boards have more than { $limit } squares in all, which is too many to return. checkListing reads a text of any such size.
refused-no-answer = The text has no number, square or matrix to check.
refused-too-many-answers = The text has { $answers } answers, but there are only { phrase-cases }. Print nothing but one answer a line.
refused-not-a-value = "{ $text }" is not a whole number.
refused-matrix-row = This row is { $cells } long, but the first is { $cols }.
refused-matrix-size = The matrix is { $rows } x { $cols }, but the board is { $board_rows } x { $board_cols }.
refused-matrix-without-start = The matrix has no 0, so where it lies on the infinite board is not known.

## Testing a program

sentences = { $one } { $other }
program-right = The program is right
program-not-compiled = It does not compile
program-one-solution = It prints only one solution
program-in-output = In its output: { $text }
program-fails = It fails
program-fails-at = It fails with n = { $n }
program-incomplete-at = It prints too little with n = { $n }
program-fails-in-company = It fails on several cases in one run
program-passes = It passes all { phrase-cases }.
program-smallest = The smallest case that fails is { $asked }.
program-no-answer = It prints no answer that can be read.
program-case = Case: { $input }
program-slow-at = It is slow on larger boards: with n = { $n } it was stopped at the time limit of { $seconds } s.
program-slow = It is slow on larger cases: { $asked }, it was stopped at the time limit of { $seconds } s.
program-outgrown-at = n = { $n } may be more than it is made for, and is not held against it. { $cause }
program-outgrown = A larger case, { $asked }, may be more than it is made for, and is not held against it. { $cause }
program-unjudged = Cases that were not judged, since it gave no answer that can be read: { $count }.
program-excused = Its output for n = { $n } was not judged, since many programs are not made for so small a board.
program-answer-only = Only its answer was judged, and not the other numbers that it prints.
program-claims-no-route = It says that there is no route, but the answer is { $truth }.
program-stops-without-route = A case with no route, { $asked }, is not held against it, since many tasks have none. { $cause }
form-piece = Its code names no piece, so it was taken to be for { phrase-pieces }. You can set another.
refused-output-alone = This is output without its program, and which case it answers is not known.
program-read-as = Read as { $language }.
program-problem = { $problem ->
    [knight] the knight's fewest moves
    [reach] the queen's squares
   *[place] placements
}
program-task = { $goal ->
    [count] { phrase-pieces }, their number
    [one] { phrase-pieces }, one solution
    [first] { phrase-pieces }, the first solutions
   *[all] { phrase-pieces }, all solutions
}
program-mended = Repaired, from line { PLAIN($line) } on: { phrase-damage }. Lines changed: { $count }.
phrase-damage = { $damage ->
    [fences] Markdown's marks around the code
    [footer] a web page's credit under the code
    [line-numbers] line numbers
    [entities] HTML's names for symbols, such as &lt;
    [spaces] no-break or invisible spaces
    [quotes] curly quotes
    [dashes] dashes in place of minus signs
    [wide-symbols] full-width or typeset punctuation
    [include] an #include that had lost its name
    [comments] comments in /* */, which Pascal lacks
   *[indentation] the indentation of the whole text
}
form-input = It was given, on standard input: { $layout }
form-file = It was given, in the file { $file }: { $layout }
form-call = It was called as { $call }. Only that call was judged.
form-judge = That is the form of { $judge }.
form-counted = The number of cases came first.
form-output-file = Its answer was taken from the file { $file }.
form-fixed = It takes no n, and was checked for n = { $n } alone.
form-board = It was taken to be for a board of { $rows } x { $cols }.
form-infinite = It was taken to be for the infinite board.
form-queen = It was asked for all the queen's squares.
case-reach-blocked = { $at } on a board of { $rows } x { $cols } (obstacles: { $count })
brief-slow = slow on larger cases
class-language = Language
class-left-out = Files left out, since they only go with a program: { $count }.
test-at-size = With n = { $n }: { $text }
test-passes-alone = It passes that case alone. Does it read every case, and start afresh on each?
test-listings-right = { $goal ->
    [count] Its counts of { phrase-pieces } are right for every n from { $least } to { $most }.
    [one] Its solution for { phrase-pieces } is right for every n from { $least } to { $most }.
    [first] Its first solutions for { phrase-pieces } are right for every n from { $least } to { $most }.
   *[all] Its listings of { phrase-pieces } are complete and right for every n from { $least } to { $most }.
}
test-quoted = { $heading }: { $text }
test-input = Input
test-sent = Sent
test-expected = Expected
test-got = Got
test-errors = On standard error
test-nothing = (nothing)

## Why a program has stopped. $detail and $other are names, values or a compiler's own words.

stop-time = It has not ended within the time limit of { $seconds } s, and was stopped.
stop-output = It has printed more than the output limit of { $megabytes } MB, and was stopped.
stop-memory = It needs more than the memory limit of { $megabytes } MB, and was stopped.
stop-stack = The stack has overflowed: its recursion is too deep or has no end, or its local arrays are too large.
stop-fault = { $fault ->
    [expected] "{ $detail }" must stand here, and not "{ $other }".
    [name-expected] A name must stand here, and not "{ $detail }".
    [unexpected] "{ $detail }" cannot stand here.
    [unexpected-end] The text ends before the final "end.". Is a comment still open?
    [open-string] A string is not closed on its line.
    [unknown-name] The identifier "{ $detail }" is not declared.
    [duplicate] "{ $detail }" is there twice.
    [type-mismatch] A value of the type { $other } stands where { $detail } must.
    [not-applicable] "{ $detail }" does not apply to { $other }.
    [argument-count] { $detail } is called with the wrong number of arguments.
    [variable-expected] A variable that may be changed must stand here.
    [constant-expected] A constant must stand here.
    [ordinal-expected] An ordinal type must stand here, and not { $detail }.
    [loop-variable] { $detail } cannot count this for loop, or is changed inside it.
    [constant-out-of-range] The constant { $detail } is outside { $other }.
    [constant-division-by-zero] This divides by the constant 0.
    [undefined] { $detail } is announced, but not defined as announced.
    [lacking] Our Pascal lacks "{ $detail }", or this use of it.
    [too-large] This is too large, or nested too deeply, for our Pascal.
    [index-out-of-range] The index { $detail } is out of the range { $other }. What Free Pascal would find there cannot be imitated.
    [stray-memory] Memory is used after dispose, or past the end of its variable, which cannot be imitated.
    [evaluation-order] A function changes a variable that the same expression reads, so the result depends on the compiler.
    [precision] The last digits of this real number might not be Free Pascal's.
    [division-by-zero] It crashes with a division by zero.
    [invalid-number] It reads "{ $detail }" as a number: runtime error 106.
    [file-not-found] There is no file { $detail }: runtime error 2.
    [file-not-open] A file is not open for this use: runtime error { $detail }.
    [range-check] { $detail } is out of the range { $other }: runtime error 201.
    [nil-pointer] It follows a pointer that is nil: runtime error 216.
    [runtime-error] It crashes with runtime error { $detail }.
    [bad-index] The index { $detail } is out of its array's range.
    [bad-address] It crashes by using memory that is not its own, as through a null pointer.
    [aborted] It crashes, as after a failed assertion or an exception.
    [exit-code] It ends with the exit code { $detail }.
    [outside] It tries to reach outside its run, which no program may.
    [compiler-failed] Our compiler has run out of time or memory on it.
    [narrow-long] Its answer depends on long, which has 32 bits here and on Windows, and 64 on Linux. Write long long.
    [no-return] This function can end without a return, so what the program prints depends on the compiler. Add the return.
    [python-2] It seems to be in Python 2, and we run Python 3: { $detail }
    [pascal-abc] It seems to be in PascalABC.NET, and we run Free Pascal.
    [prose] This line does not seem to be code. Give the program alone.
    [moves-cursor] It draws with gotoxy, so its output is not what a screen would show.
    [kit-flood] It prints more than the file with the cases passes on.
    [not-run] This case was not run.
   *[engine-says] It needs something that our engine lacks, or that another compiler may allow: { $detail }
}
refused-stopped = The program gets no verdict. { $cause }
refused-unfed = We could not feed this program, so it gets no verdict. It may take its input in a form that we lack, or solve another problem.
refused-reads-nothing = The program reads no input and has no function that we could call, and its output answers no task that we know. It gets no verdict.
refused-silent = The program prints no answer on any input that we have tried, so it gets no verdict. If it searches, it may be finding no solution.
refused-unread-output = Its output was not understood, so it gets no verdict. { $cause }
refused-nothing-to-run = The code has no main program, and no function with parameters that fit one of the three problems.
refused-unknown-language = This does not seem to be a program in Pascal, Python, C, C++, Java, C# or JavaScript. If it is, choose its language.
refused-no-engine = We cannot run { $language } ourselves, so the program has no verdict yet. With your own tools, "chessboard-lab test FILE" runs it.
refused-transcript-cut = This is only a part of what the file with the cases prints. Give all of it, up to "@@ end".
refused-source-too-large = A program can have at most { $limit } MB.

## Watching the user's own program

refused-inexpressible = This program cannot be asked this position: its input has no place for it, or its board is fixed.
refused-not-recorded = This run could not be recorded.
run-start = It starts
run-start-input = Its input is { $input }
run-start-call = It is called as { $call }.
run-start-alone = It reads no input.
run-line = Line { PLAIN($line) }
run-calls = It calls { $call }.
run-returns = { $function } has returned { $result }.
run-leaves = It is back from { $function }.
run-solution = The board is a solution.
run-reaches = It reaches { $square }
run-from = It comes from { $square }.
run-distance = It gives the square the distance { $distance }.
run-end = The run ends here.
run-cut = The record is cut here, at step { $steps }, and the program goes on.
run-cut-note = Only the beginning of this run is kept: it is cut at step { $steps }. A record has at most { $limit } lines.
run-empty = empty
run-output-so-far = Output so far
run-astray = Here it goes astray
run-go-astray = Go to where it goes astray
run-step-into = Step into { $function }
run-guessed = This program has no verdict, so its problem and its input are our guess.
run-unfound = Its answer is false here, but no step can be blamed for certain.
run-no-board = No variable looks like the board, as happens with bit masks or a formula, so only the lines and the variables play.
run-board-too-large = A board is followed up to a side of { $limit }, so only the lines and the variables play.
run-no-touch = From here on, your program does not reach { $square }.
run-board = { $layout ->
    [calls] The board shows { $name } in each of the calls, as the column of that row, counted from { $first }.
    [rows] The board shows { $name }: the row of each column, counted from { $first }.
    [grid] The board shows the matrix { $name }, counted from { $first }.
    [squares] The board shows the squares in { $name }, counted from { $first }.
    [table] The board shows the table { $name }, counted from { $first }.
    [entries] The board shows the squares that are put into { $name }, counted from { $first }.
   *[columns] The board shows { $name }: the column of each row, counted from { $first }.
}
run-board-infinite = The board shows the squares in { $name }.
astray-alone = { $what }.
astray-deciding = { $what }; { $function } returned { $result } on line { PLAIN($line) }.
astray-in-case = For { $asked }: { $text }
astray-brief = Goes astray on line { PLAIN($line) }
astray-overflow = On line { PLAIN($line) } a number overflows its type
astray-loops = From line { PLAIN($line) } on, it takes the same steps with the same values again and again
astray-recurses = Line { PLAIN($line) } makes one of the calls that go ever deeper and never return
astray-circles = Line { PLAIN($line) } comes back to a board that it has had before, and it keeps doing so
astray-unreported = Line { PLAIN($line) } completes a solution that is never reported
astray-not-full = Line { PLAIN($line) } reports a board that is not full (pieces on it: { $count })
astray-twice = Line { PLAIN($line) } reports this board a second time
astray-misreports = What is reported from line { PLAIN($line) } on does not match the boards that the search has found
astray-misprints = What is printed from line { PLAIN($line) } on does not match the distances that the search has found
astray-no-move = Line { PLAIN($line) } goes from { $from } to { $square }, which is no knight's move
astray-no-way = Line { PLAIN($line) } goes to { $square }, which is no knight's move from any square that has been reached
astray-leaves-board = Line { PLAIN($line) } goes to { $square }, which is off the board
astray-not-least = Line { PLAIN($line) } reaches { $square } at the distance { $given }, but its distance is { $least }
astray-never-reaches = By line { PLAIN($line) } it should have gone on from { $from } to { $square }, and it has not
astray-no-route = Line { PLAIN($line) } gives a number of moves, though there is no route
astray-misanswers = Line { PLAIN($line) } gives its answer, though the fewest moves are { $least }
run-places = { $piece ->
    [rook] It puts a rook on { $square }
    [bishop] It puts a bishop on { $square }
   *[queen] It puts a queen on { $square }
}
run-takes-back = { $piece ->
    [rook] It takes back the rook on { $square }
    [bishop] It takes back the bishop on { $square }
   *[queen] It takes back the queen on { $square }
}
run-attacked = { $piece ->
    [rook] It is attacked by the rook on { $square }.
    [bishop] It is attacked by the bishop on { $square }.
   *[queen] It is attacked by the queen on { $square }.
}
astray-attacked = { $piece ->
    [rook] Line { PLAIN($line) } keeps a rook on { $square }, which the rook on { $by } attacks
    [bishop] Line { PLAIN($line) } keeps a bishop on { $square }, which the bishop on { $by } attacks
   *[queen] Line { PLAIN($line) } keeps a queen on { $square }, which the queen on { $by } attacks
}
astray-reports-attacked = { $piece ->
    [rook] Line { PLAIN($line) } reports a board on which the rook on { $by } attacks { $square }
    [bishop] Line { PLAIN($line) } reports a board on which the bishop on { $by } attacks { $square }
   *[queen] Line { PLAIN($line) } reports a board on which the queen on { $by } attacks { $square }
}
astray-off-board = { $piece ->
    [rook] Line { PLAIN($line) } keeps a rook on { $square }, which is off the board
    [bishop] Line { PLAIN($line) } keeps a bishop on { $square }, which is off the board
   *[queen] Line { PLAIN($line) } keeps a queen on { $square }, which is off the board
}
astray-gives-up = { $piece ->
    [rook] Line { PLAIN($line) } passes over { $square }, though a rook there leads to a solution that is never reported
    [bishop] Line { PLAIN($line) } passes over { $square }, though a bishop there leads to a solution that is never reported
   *[queen] Line { PLAIN($line) } passes over { $square }, though a queen there leads to a solution that is never reported
}
