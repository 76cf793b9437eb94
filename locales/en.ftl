# Every word of the page, in English. docs/languages.md says how a catalogue is written.

## Phrases that several entries below share. The code asks for none of them.

phrase-piece = { $piece ->
    [rook] rook
    [bishop] bishop
   *[queen] queen
}
phrase-pieces = { $piece ->
    [rook] rooks
    [bishop] bishops
   *[queen] queens
}
phrase-n-pieces = { PLURAL($n) ->
    [one] { $n } { phrase-piece }
   *[other] { $n } { phrase-pieces }
}
phrase-task = { phrase-n-pieces }, one per row, none attacking another
phrase-moves = { PLURAL($moves) ->
    [one] { $moves } move
   *[other] { $moves } moves
}
phrase-tries = { PLURAL($tries) ->
    [one] { $tries } try
   *[other] { $tries } tries
}
phrase-click = { $touch ->
    [yes] Tap
   *[no] Click
}
phrase-time = { PLURAL($amount) ->
    [one] { $amount } { $unit }
   *[other] { $amount } { $unit }s
}
phrase-solution = { $distinct ->
    [yes] distinct solution
   *[no] solution
}
phrase-solution-title = { $distinct ->
    [yes] Distinct solution
   *[no] Solution
}
phrase-name = { $name ->
    [view] The link's view
    [path-number] The path number
    [coordinate] A coordinate
    [typed-solution] The solution
    [typed-move] The move
    [typed-step] The step
    [answer] The answer
   *[other] { $name }
}
phrase-role = { $role ->
    [piece-square] piece's square
    [blocked-square] blocked square
    [pinned-square] pinned square
    [forbidden-square] forbidden square
    [window-corner] window's corner
   *[other] { $role }
}
phrase-hindered = { $hindered ->
    [yes] { phrase-pieces } with forbidden squares
   *[no] { phrase-pieces }
}
phrase-square-example = write a row and a column, such as 3,5, or a chess name, such as e4
phrase-board-at = Board { $number }, on line { PLAIN($line) },

## The frame of the page

language-name = English
description = Click squares and watch queen reach, knight paths and non-attacking placements solved.
document-title = { $view } · Chessboard Lab
needs-script = Chessboard Lab needs JavaScript and WebAssembly. Turn them on for this site or, if it is in a sandboxed frame, open it in a tab of its own.
from-file = Chessboard Lab cannot run from a file: browsers load its solver only from a web server. Run "npx chessboard-lab" where it is installed, or put this folder on any static host.
in-sandbox = Chessboard Lab cannot run in this sandboxed frame. Open it in a tab of its own, or give the frame both allow-scripts and allow-same-origin.
too-old = This browser cannot run the solver, which needs WebAssembly with SIMD. Use Chrome or Edge 109, Firefox 121, Safari 16.4 or newer, with WebAssembly turned on.
loading = Loading the solver…
not-loaded = The solver is not loaded
load-failed = The solver could not be loaded. Your position is kept.
load-refused = The solver could not be loaded: the server answered { $status }. Your position is kept.
crashed = The solver stopped unexpectedly. Your position is kept.
retry = Retry
new-version = A new version is ready.
reload = Reload
dismiss = Dismiss
close = Close
cancel = Cancel
problems = Problems
language = Language
view-reach = Reach
view-knight = Knight
view-place = Placements
legend = Legend
mode = Mode
mode-explore = Explore
mode-watch = Watch
mode-practise = Practise
mode-check = Check
how-it-works = How it works
rows = Rows
cols = Columns
long-number = { $first }…{ $last } ({ $digits } digits)
count-in-full = The count in full
no-answer = No answer
no-answer-yet = No answer yet
counting = Counting…
searching = Searching…
restart = Start again
nothing-checked = Nothing checked yet
claim = Your program's answer
claim-how = Run your program on this position, and type what it prints.
claim-no-route = Write -1 for no route.
claim-right = Right
claim-wrong = Not right
claim-detail = Your program says { $claim }. The answer: { $answer }.

## The board

board = Board
cell = row { $row }, column { $column }
cell-with = { $cell }, { $mark }
tools = What a click on the board does
tool-move = Move
tool-start = Start
tool-target = Target
tool-block = Block
tool-pin = Pin
tool-forbid = Forbid
hint-move = { phrase-click } any square to move the queen there.
hint-start = { phrase-click } the square where the knight should start.
hint-target = { phrase-click } a target square, or drag either end.
hint-block = { phrase-click } or drag to block or clear squares.
hint-block-knight = { phrase-click } or drag to block or clear squares. A knight jumps thin walls: make them two thick.
hint-pin = { phrase-click } a square to pin or unpin a piece.
hint-forbid = { phrase-click } or drag to forbid or allow squares.
hint-try = { phrase-click } each square that the queen reaches and a king does not.
hint-try-knight = { phrase-click } a square to move there, or the knight to take a move back.
go-to-start = Go to start
go-to-target = Go to target
go-to-piece = Go to the piece
go-to-nearest = Go to the nearest piece
zoom-out = Zoom out
zoom-in = Zoom in
fit = Fit
zoom-in-for-map = Zoom in to see the map.
zoom-in-for-paths = Zoom in to see the moves of all shortest paths.
squares-aside = { PLURAL($count) ->
    [one] { $count } marked square has no room on this board. It is kept, and comes back when it has.
   *[other] { $count } marked squares have no room on this board. They are kept, and come back when they have.
}

mark-queen = queen
mark-rook = rook
mark-bishop = bishop
mark-knight = knight
mark-blocked = blocked
mark-queen-only = queen only
mark-king = king and queen
mark-queen-only-count = count { $value }
mark-start = start
mark-target = target
mark-move = move { $value }
mark-on-path = on a shortest path
mark-distance = distance { $value }
mark-visited = visited, distance { $value }
mark-frontier = in the queue, distance { $value }
mark-added = just queued
mark-pinned = pinned
mark-forbidden = forbidden
mark-attacked = attacked
mark-conflict = in conflict
mark-usage = solutions using it: { $value }
mark-trying = being tried
mark-rejected = rejected
mark-tried = already tried
mark-exhausted = row exhausted
mark-taken-back = taken back
legend-queen-only-count = queen-only count from there
legend-move = move
legend-distance = moves from the start
legend-visited = visited
legend-frontier = frontier, in the queue
legend-ruled-out = ruled out by a pin
legend-usage = solutions using the square

## The player. $noun is solution, move or step.

player = Player
player-timeline = Timeline
player-speed = Speed
player-placeholder = go to
player-play = Play
player-pause = Pause
player-first = First { $noun }
player-previous = Previous { $noun }
player-next = Next { $noun }
player-last = Last { $noun }
player-noun = { $noun ->
    [solution] Solution
    [move] Move
   *[step] Step
}
player-go-to = Go to { $noun }
player-at = { $noun } { $number }
player-full-speed = full speed
player-rate = { $rate } a second
player-outside = There is no { $noun } { $number }: { $noun }s run from { $first } to { $last }.
player-before = There is no { $noun } { $number }: { $noun }s start at { $first }.

## Slow work. $unit is second, minute, hour, day or year.

work-unnamed = Working
work-map = Making the map
work-route = Searching for a route
work-path = Finding the path
work-count-paths = Counting the paths
work-search = Running the search
work-next-backtrack = Running to the next backtrack
work-next-solution = Running to the next solution
work-count = Counting the solutions for { phrase-n-pieces }
work-count-distinct = Counting the distinct solutions
work-count-squares = Counting on every square
work-number = Finding its number
work-order = Searching in order
work-any = Looking for a solution
work-check = Checking
work-write = Writing { $file }
offer-count = Counting the solutions for { phrase-n-pieces } takes about { phrase-time }.
offer-count-distinct = Counting the distinct solutions takes about { phrase-time }.
offer-count-squares = Counting on every square takes about { phrase-time }.
offer-first = The first solution in order is out of quick reach. The search may take very long.
offer-order = That solution in order is out of quick reach. The search may take very long.
accept-count = Count
accept-count-distinct = Count distinct
accept-count-squares = Count squares
accept-order = Search in order
card-on-hold = { $work } is on hold.
card-go-on = Go on
card-pause = Pause
card-resume = Resume
card-status = { $work }: { $time }
card-percent = { $work }: { $percent }%, { $time }
card-rows = { $work }: { $percent }% of the rows filled, { $time }
card-way = { $work }: { $percent }% of the way, { $time }
card-paused = paused
card-time-left = about { phrase-time } left
card-time-so-far = { $seconds } s so far
card-count = { PLURAL($count) ->
    [one] Counted: { $count } solution.
   *[other] Counted: { $count } solutions.
}
card-count-distinct = { PLURAL($count) ->
    [one] Counted: { $count } distinct solution.
   *[other] Counted: { $count } distinct solutions.
}
card-done = { $work }: done.
subject-reach = Queen on { $square }
subject-knight = Knight from { $from } to { $to }
subject-place = { phrase-n-pieces }
subject-with = { $subject } · { $mark }: { $list }
subject-squares = { $count } squares

## Reach

reach-answer = { PLURAL($count) ->
    [one] { $count } queen-only square
   *[other] { $count } queen-only squares
}
reach-sum = { $queen } - { $king } = { $count }
reach-detail = The queen's squares, less the king's.
reach-question = How many squares does the queen reach that a king does not?
reach-question-practise = Which squares does the queen reach that a king does not?
reach-question-check = Does your program count the queen-only squares rightly?
reach-square = Square
reach-map = Map the count from every square
reach-rays = The queen's eight rays
ray-up-left = up and left
ray-up = up
ray-up-right = up and right
ray-left = left
ray-right = right
ray-down-left = down and left
ray-down = down
ray-down-right = down and right
reach-help = A queen moves along eight rays. Each is as long as the way to the edge, or to the first blocked square. A king takes the first square of each ray, so the answer is the sum of the rays, less one for each ray that is not empty.
reach-help-cost = No square is visited: the cost is constant at any size, plus one look at each blocked square.
reach-example-corner = From the corner
reach-example-best = Which square is best?
reach-example-obstacles = Obstacles cut the rays
reach-example-huge = A board of 10¹⁸ by 10¹⁸
blocked-squares = Blocked squares
blocked-how = Paint them with the Block tool, or type or paste a list
block-these = Block these
clear-all = Clear all
rays-start = Start the sums
rays-start-detail = Neither piece has a square yet. The rays are added one by one.
rays-add = { PLURAL($count) ->
    [one] { $count } square { $ray }
   *[other] { $count } squares { $ray }
}
rays-add-detail = The queen gets the whole ray, and a king its first square.
rays-add-none = The edge or a blocked square comes at once, so neither piece gets any.
rays-code-start = queen ← 0; king ← 0
rays-code-loop = for each of the eight rays
rays-code-queen = queen ← queen + its length
rays-code-king = if it is not empty: king ← king + 1
rays-code-report = report queen − king
rays-lengths = Rays
counter-queen = queen
counter-king = king
find-some = { $count } found so far
find-all = All found: { $count }
find-right = Right: only the queen reaches { $square }.
find-own = No: the queen stands on { $square }.
find-off-line = No: { $square } is not on the queen's row, column or diagonals.
find-cut = No: a blocked square stops the ray short of { $square }.
find-king = No: a king reaches { $square } too.

## Knight

knight-moves = { phrase-moves }
knight-question = What are the fewest moves from the start to the target?
knight-question-watch = How does breadth-first search find a shortest path?
knight-question-practise = Can you take the knight to the target in the fewest moves?
knight-question-check = Does your program find the fewest moves?
no-route = No route
knight-ends = From { $from } to { $to }.
knight-no-route-detail = The knight cannot get from { $from } to { $to }. The numbered squares are those it can reach.
knight-path-of = { PLURAL($count) ->
    [one] Path { $number } of { $count } shortest path.
   *[other] Path { $number } of { $count } shortest paths.
}
knight-lands = Move { $hop } lands on { $square }.
knight-no-such-path = There is no path { $number }: paths run from 1 to { $count }.
previous-path = Previous path
next-path = Next path
no-path-to-step = There is no path on the board to step along.
hops-so-far = { phrase-moves } so far
hops-detail = The knight is on { $square }, and the target on { $to }.
hops-shortest = A shortest path
hops-shortest-detail = It takes { phrase-moves }, and none is shorter.
hops-arrived = There in { phrase-moves }
hops-longer = It can be done in { phrase-moves }.
hops-no-route = The knight cannot get to this target. Choose another.
knight-start = Start
knight-target = Target
knight-path-number = Path number
knight-infinite = Infinite
knight-map = Distance map
knight-all = Draw all shortest paths
knight-waves = Play wave by wave
knight-help = Breadth-first search takes squares from a queue and adds their unseen neighbours, so it meets squares in order of distance, and the first route to the target is a shortest one. Its cost grows with the squares visited.
knight-help-cost = With nothing blocked, a formula gives the distance in constant time. The paths to a square are counted by adding up the paths to its neighbours one move nearer.
knight-example-corner = The corner that takes four moves
knight-example-centre = The unreachable centre of 3 by 3
knight-example-all = Every way from corner to corner
knight-example-wall = Around a wall too thick to jump
knight-example-far = A target 10¹⁸ rows away

## Both searches

search-start = Start the search
on-the-way = On the way to step { $step }
on-the-way-detail = The board still shows step { $step }.
pseudo-code = Pseudo-code

## Breadth-first search

breadth-start-detail = The queue holds only the start, 0 moves away.
breadth-take = Take { $square }
breadth-adds-none = It is first in the queue, { phrase-moves } from the start. It has no unseen neighbours.
breadth-adds = { PLURAL($added) ->
    [one] It is first in the queue, { phrase-moves } from the start. Its one unseen neighbour joins the queue.
   *[other] It is first in the queue, { phrase-moves } from the start. Its { $added } unseen neighbours join the queue.
}
breadth-found = Found in { phrase-moves }
breadth-found-detail = { $square } is the target. Every nearer square came first, so no route is shorter.
breadth-exhausted = { PLURAL($count) ->
    [one] The queue is empty: the knight reaches { $count } square, but not the target.
   *[other] The queue is empty: the knight reaches { $count } squares, but not the target.
}
breadth-no-end = There is no route, but on the infinite board the search may never run out of squares to show it.
breadth-code-start = queue ← [start]
breadth-code-loop = while the queue is not empty
breadth-code-take = square ← take the first
breadth-code-stop = if square is the target: stop
breadth-code-add = queue its unseen neighbours
breadth-code-fail = there is no route
breadth-queue = Queue
counter-visited = visited
counter-queued = in the queue
counter-wave = wave
previous-wave = Previous wave
next-wave = Next wave

## Placements

solution = { phrase-solution-title } { $number }
solution-of = { phrase-solution-title } { $number } of { $total }
solution-last = Last { phrase-solution }
solution-from-end = { phrase-solution-title } { $number } from the end
seeking = Finding { phrase-solution } { $number }…
seeking-last = Finding last { phrase-solution }…
seeking-from-end = Finding { phrase-solution } { $number } from the end…
some-solution = Some solution, unnumbered
one-of = One of { $total }.
place-question = How can { phrase-n-pieces } stand, one per row, with none attacking another?
place-question-watch = How does backtracking place { phrase-n-pieces }?
place-question-practise = Can you place { phrase-n-pieces } by hand?
place-question-check = Does your program print every solution, and nothing else?
task = { phrase-task }.
task-marked = { phrase-task }, keeping to the marked squares.
columns = Columns: { $list }
no-such-solution = There is no { phrase-solution } { $number }: they run from 1 to { $total }.
not-so-many-solutions = There is no { phrase-solution } { $number }: there are not so many.
no-solution-exists = No solution exists
no-solution-remains = No solution remains
no-way = There is no way to place { phrase-task }.
no-way-marked = The marked squares leave no way to place { phrase-task }.
no-solution-to-step = There is no solution to go to.
all-pinned = Every piece is pinned. Unpin some to see other solutions.
only-marked = Only boards that keep to the pinned and forbidden squares count.
without-forbidden = Only boards that avoid the forbidden squares count.
random-solution = Random solution
conflict-row = The { phrase-pieces } on { $one } and { $other } share a row.
conflict-attack = The { phrase-pieces } on { $one } and { $other } attack each other.
conflicts-row = The { phrase-pieces } on { $one } and { $other } share a row: one of { $count } conflicts.
conflicts-attack = The { phrase-pieces } on { $one } and { $other } attack each other: one of { $count } conflicts.
hand-placed = { $placed } of { $n } placed
hand-task = Place { phrase-task }.
hand-task-placed = Place { phrase-task }. { $placed } of { $n } placed.
hand-remaining = { PLURAL($count) ->
    [one] { $count } solution remains
   *[other] { $count } solutions remain
}
hand-valid = A valid solution
hand-solved = The pinned board is solved: { phrase-task }.
place-piece = Piece
place-rook = Rook
place-bishop = Bishop
place-queen = Queen
place-clear = Clear pinned and forbidden squares
place-map = Count the solutions on every square
place-distinct = Distinct only, up to turns and mirrors
marked-squares = Pinned and forbidden squares
marked-how = Click them on the board, or type or paste a list
pin-these = Pin these
forbid-these = Forbid these
place-help = Backtracking fills the rows from the top. In each it tries the columns in turn and places a piece on the first safe one. When a row has none left, it takes back the piece above and moves that on. Solutions are numbered in the order in which it finds them.
place-help-cost = The cost grows exponentially with n. To reach a far number, the page counts whole branches with faster methods and skips them. For a huge board it starts from a near miss and repairs the conflicts, which gives some solution but not its number.
place-example-four = Why 4 queens must backtrack
place-example-three = Why 3 queens fail
place-example-hand = Solve 8 queens by hand, with hints
place-example-rook = Rook solution 10⁶⁰
place-example-million = A million queens

images = Mirror images
images-none = There is no solution on the board.
images-too-large = Mirror images are drawn up to n = { $limit }.
images-differ = { $count } of the 8 differ. { phrase-click } one to see it on the board.
image-as-found = As found
image-turned = Turned { $degrees }°
image-mirrored = Mirrored
image-turned-mirrored = { $degrees }°, mirrored
image-of = { $solution } · { $image }
image-breaks-marks = This image does not keep to the marked squares.
image-number = Among all solutions on the empty board, it is number { $number }.

## Backtracking

back-aim = The aim: { phrase-task }. The rows are filled from the top.
back-try = Try { $square }
back-try-detail = Is it safe from every { phrase-piece } on the board?
back-reject = Reject { $square }
back-column = The { phrase-piece } on { $square } attacks it along the column.
back-diagonal = The { phrase-piece } on { $square } attacks it along the diagonal.
back-pinned = Its row has a pin on { $square }.
back-forbidden = The square is forbidden.
back-place = Place on { $square }
back-place-detail = Nothing attacks it. The search goes down to row { $row }.
back-place-last = Nothing attacks it. That was the last row.
back-backtrack = Backtrack to row { $row }
back-backtrack-detail = Row { $row } has no column left, so the { phrase-piece } on { $square } is taken back.
back-solution = Solution { $number } found
back-solution-detail = Every row has its { phrase-piece }, after { phrase-tries }. The search goes on for more.
back-over = The search is over
back-found-none = Row { $row } has no column left. In all, { phrase-tries } show that no solution exists.
back-found-none-marked = Row { $row } has no column left. In all, { phrase-tries } show that the marked squares leave no solution.
back-found = { PLURAL($solutions) ->
    [one] Row { $row } has no column left. In all, { phrase-tries } found { $solutions } solution.
   *[other] Row { $row } has no column left. In all, { phrase-tries } found { $solutions } solutions.
}
back-code-head = search(k):
back-code-report = if no row is left: report x
back-code-loop = for each column c of row k
back-code-skip = if (k, c) is unsafe: skip it
# $down and $up are the signs of a step to the row below and above. Chess labels swap them.
back-code-place = x[k] ← c; search(k { $down } 1)
back-code-return = backtrack to row k { $up } 1
back-array = x[{ $first }..{ $last }]
back-array-empty = x is empty
counter-tries = tries
counter-placed = placements
counter-backtracks = backtracks
counter-solutions = solutions
next-backtrack = Next backtrack
next-solution = Next solution
tree-name = { $extent ->
    [whole] The whole search tree
    [placed] The search tree, without its rejected squares
   *[nearby] The search tree around this step
}
tree-caption = { tree-name }. Each level is a row: round for placed, { $extent ->
    [placed] green
   *[other] square for rejected, green
} for a solution.

## Saving and checking listings

listing-save = Save the listing
listing-needs-count = This needs the number of solutions, which is not known.
listing-classic = Classic listing
listing-csv = CSV
listing-offer = { $format }: { $file }, { $size }
listing-refused = { $format }: { $reason }
size-bytes = { PLURAL($size) ->
    [one] { $size } byte
   *[other] { $size } bytes
}
size-kilobytes = { $size } KB
size-megabytes = { $size } MB
# A listing with these headings must be read back, so they hold no comma.
csv-heading = row { PLAIN($row) }

check-how = Paste one board or a whole listing, or drop a file on the page
check-how-detail = Paste your program's output, or open its file.
check = Check
check-open = Open a file…
check-forms = It reads the classic listing, grids of letters, 0/1 matrices, JSON, lists of columns and FEN.
verdict-heading = { $verdict }.
verdict-one-board = One board, loaded as pins
verdict-one-board-detail = It has { phrase-n-pieces }.
verdict-mistakes = The listing has mistakes
verdict-incomplete = The listing is incomplete
verdict-right = Complete and right
verdict-read = It has { $boards } boards for { phrase-n-pieces }.
verdict-share = It has { $boards } of the { $total } solutions for { phrase-n-pieces }.
verdict-in-order = The listing has all { $boards } solutions for { phrase-n-pieces }, in order.
verdict-other-order = The listing has all { $boards } solutions for { phrase-n-pieces }, though in another order than backtracking finds them.
verdict-shows-it = The board shows it.
verdict-forbidden = Only solutions that avoid the forbidden squares of its first board count.
verdict-shows-first = The board shows the first of these.
verdict-from-zero = Its columns were counted from 0, since it has a 0.
verdict-letters = Its letters stand for { phrase-pieces }.
verdict-no-letters = It names no piece, so it was read as { phrase-pieces }.
verdict-columns-from = Columns were counted from { $first }.
finding-size = { phrase-board-at } is invalid: it is { $n } x { $n }, but the first board is { $first } x { $first }.
finding-row = { phrase-board-at } is invalid: the { phrase-pieces } on { $one } and { $other } share a row.
finding-attack = { phrase-board-at } is invalid: the { phrase-pieces } on { $one } and { $other } attack each other.
finding-empty-row = { phrase-board-at } is invalid: row { $row } has no { phrase-piece }.
finding-forbidden = { phrase-board-at } is invalid: { $square } is forbidden on the first board.
finding-duplicate = { phrase-board-at } is a duplicate: it repeats the board on line { PLAIN($first) }.
finding-missing = Solution { $number } is missing.
finding-missing-unnumbered = Some solution, unnumbered, is missing.

## Display and sharing

display = Display
theme = Theme
theme-system = As the system
theme-light = Light
theme-dark = Dark
labels = Labels
labels-one = Count from 1
labels-zero = Count from 0
labels-chess = Chess style, a1 at the bottom left
labels-infinite = The infinite board has no corner, so it shows its own coordinates.
presentation = Presentation, for a projector
stop-presenting = End the presentation
share = Share
copy-link = Copy link
copy-embed = Copy embed code
copy-lesson-embed = Embed with the lesson
print = Print
reset = Reset
full-page = Open in Chessboard Lab
copy-text = Copy as text
save-svg = Save as SVG
save-png = Save as PNG
save-position = Save position
open-position = Open position…
link-copied = Link copied.
embed-copied = Embed code copied.
text-copied = Board copied.
copy-refused = The browser allows no copying here. It was saved as a file instead.
png-failed = The browser could not make the PNG.
file-unreadable = The browser could not read the file.
too-large-to-copy = Too many squares are in view to copy as text. Zoom in first.
link-too-large = This position is too large for a link. Save it as a file, under Share.
link-too-large-to-copy = This position is too large for a link. Use Save position, and share the file.
link-lost = That position was too large for a link. Open its saved file from Share.

## Keys

keys = Keys
keys-arrows = Move over the board; with Shift, by ten
keys-edges = On the board: the ends of the row; with Ctrl, the corners
keys-enter = Click the square
keys-tool = Change what a click does
keys-step = Previous, next; also Page Up, Page Down
keys-ends = Elsewhere: first, last
keys-leap = The player's longer leaps, such as to the next path, wave or backtrack
keys-play = Play, pause
keys-zoom = Zoom in, zoom out, fit
keys-go = Go to the start, the target or the nearest piece
keys-list = This list
keys-undo = The browser's Back and Forward undo and redo.

## Refusals of numbers, squares and links

refused-below-one = { phrase-name } is { PLAIN($value) }, but must be at least 1.
refused-below-zero = { phrase-name } is { PLAIN($value) }, but must be 0 or more.
refused-number-missing = { phrase-name } is empty, but must be a whole number, such as 8, 1,000, 1e9 or 10^18.
refused-not-a-number = { phrase-name } is "{ $text }", but must be a whole number, such as 8, 1,000, 1e9 or 10^18.
refused-not-a-choice = { phrase-name } is "{ $text }", but must be one of: { $choices }.
refused-too-many-digits = { phrase-name } is "{ $text }", which has over { $limit } digits.
refused-number-too-large = { phrase-name } is "{ $text }", but no size or coordinate goes past 10^18.
refused-side-too-long = { phrase-name } is { $value }, but can be at most 10^18.
refused-one-side-only = Only one of rows and cols is given. Give both, or neither for the infinite board.
refused-off-board = The { phrase-role } { $square } is off the board: rows run from 1 to { PLAIN($rows) } and columns from 1 to { PLAIN($cols) }.
refused-too-far-out = The { phrase-role } { $square } is too far out: coordinates run from -10^18 to 10^18.
refused-blocked = The { phrase-role } { $square } is blocked, but must be a free square.
refused-cannot-block = The { phrase-role } { $square } cannot be blocked. Move it first.
refused-not-a-knight-move = A knight cannot move from { $from } to { $to }: it goes two squares one way and one across.
refused-too-many-squares = There are { $count } { phrase-role }s, but at most { $limit } are allowed.
refused-window-too-large = A map of { $rows } x { $cols } squares is over the limit of { $limit }.
refused-not-a-square = "{ $text }" is not a square: { phrase-square-example }.
refused-not-one-square = "{ $text }" is not one square: { phrase-square-example }.
refused-thousands-or-squares = In "{ $text }", a mark could set off thousands or the next coordinate. Write each number in plain digits, such as 1000,2000, and each square on a line of its own.
refused-no-square = "{ $text }" names no square: { phrase-square-example }.
refused-chess-name-without-edges = "{ $text }" needs a bounded board: here, write a row and a column.
refused-typed-off-board = "{ $text }" is off the board, which runs from ({ $first }) to ({ $last }).
refused-link-without-value = The link has "{ $text }" where key=value belongs.
refused-link-key-twice = The link gives { $key } twice, but may give it only once.
refused-link-key-unknown = The link has the unknown key "{ $text }". This view knows: { $keys }.
refused-link-square = { $key } has "{ $text }", but a square is written row,column.
refused-position-file-not-json = The position file is damaged: it is not whole JSON.
refused-position-file-version = The position file has version { $text }, but this page reads version { $known }.
refused-position-file-without-link = The position file is damaged: it has no link.

## Refusals of questions

refused-reach-without-edges = Reach needs rows and cols: on the infinite board rays never end.
refused-path-below-one = path is { $value }, but paths are numbered from 1.
refused-search-too-large = The search between { $one } and { $other } would cover more than the { $limit } squares allowed.
refused-too-long-to-list = The route takes { $moves } moves, but paths are listed only up to { $limit } moves.
refused-too-long-to-count = The route takes { $moves } moves, but paths are counted and numbered only up to { $limit } moves.
refused-solution-zero = { phrase-name } is 0, but solutions are numbered from 1.
refused-distinct-without-queens = distinct is for queens, but the piece is a { phrase-piece }.
refused-start-is-no-solution = The board to go on from is not a solution.
refused-no-such-share = There is no share { PLAIN($index) } among { PLAIN($of) }: they count from 0.
refused-plain-count-of-rooks = The plain counter is for queens and bishops, not rooks.
refused-plain-walk-without-queens = The plain walk is for queens, not { phrase-pieces }.
refused-size-too-large = n is { $n }, but can be at most { $limit }.
refused-too-large-to-order = n is { $n }, but { phrase-hindered } are searched in order only up to n = { $limit }.
refused-too-large-to-count = n is { $n }, but { phrase-hindered } are counted only up to n = { $limit }.
refused-too-large-to-count-squares = n is { $n }, but squares are counted only up to n = { $limit }.
refused-gave-up = The quick search for { phrase-n-pieces } around these pinned and forbidden squares gave up. There may still be a solution: try another seed, or fewer such squares.
refused-listing-too-large = The listing would take { $megabytes } MB, but at most { $limit } MB can be saved.
refused-listing-far-too-large = The listing would take over 10^19 MB, but at most { $limit } MB can be saved.

## Refusals of a text with boards

refused-on-line = Line { PLAIN($line) }: { $cause }
refused-text-too-large = The text has { $megabytes } MB, but at most { $limit } MB can be read.
refused-cannot-tell-missing = The boards are right, but too large to tell whether any is missing.
refused-not-plain-text = The file has zero bytes in it, so it is not plain text, or is UTF-16 without a byte order mark. Save it as UTF-8 text.
refused-no-board = From line 1 on, the text has no board. Write a grid of Q and dots, a 0/1 matrix, a list of columns such as 2 4 1 3, or a FEN.
refused-numbers-among-cells = This row mixes numbers with other cells.
refused-numbers-among-grids = This row is numbers, but the text also has grids. Use one form throughout.
refused-row-of-one-cell = This row has one cell. Write a dot for each empty square.
refused-lists-or-matrices = Rows of two zeros and ones can be 2 x 2 matrices or lists of columns. Count columns from 1, or draw the boards with Q and dots.
refused-list-length = { PLURAL($columns) ->
    [one] This list has { $columns } column, but the first has { $n }.
   *[other] This list has { $columns } columns, but the first has { $n }.
}
refused-row-length = { PLURAL($cells) ->
    [one] This row has { $cells } cell, but the board that starts on line { PLAIN($line) } has { $n } in its first.
   *[other] This row has { $cells } cells, but the board that starts on line { PLAIN($line) } has { $n } in its first.
}
refused-board-unfinished = This board is { $n } wide and so needs { $n } rows, but has { $rows } before the text ends.
refused-board-interrupted = This board is { $n } wide and so needs { $n } rows, but has { $rows } before line { PLAIN($line) }, which is not a row.
refused-column-from-one = Column { PLAIN($column) } is off the board: in a list of { $n }, columns run from 1 to { $n }.
refused-column-from-zero = Column { PLAIN($column) } is off the board: in a list of { $n }, columns run from 0 to { $last }, since line { PLAIN($line) } has a 0.
refused-empty-field = "{ $text }" has an empty field, but every cell needs a value.
refused-empty-quoted-field = A field is empty, but every cell needs a value.
refused-not-cells = "{ $text }" is neither a column number nor cells (Q, R, B, T, N or D for a piece; . * - or _ for none).
refused-fen-letter = The FEN has a { $text }, but only Q, R, B, T, N and D can be placed.
refused-fen-rank = The FEN has { $n } ranks, but "{ $text }" is { $width } wide.
refused-open-bracket = The text ends inside a bracket that is never closed.
refused-open-quote = A quote is never closed.
