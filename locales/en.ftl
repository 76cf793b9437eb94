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
phrase-strategy = { $strategy ->
    [backtracking] backtracking
    [forward] forward checking
    [fewest] fewest squares first
    [repair] min-conflicts repair
    [breadth] breadth-first search
    [both-ends] a search from both ends
    [a-star] A*
   *[depth] depth-first search
}
phrase-work = { $unit ->
    [placed] Pieces placed
   *[expanded] Squares expanded
}

## The frame of the page

language-name = English
# The language of code that most learners start with: pascal, cpp, python or java.
usual-code = python
description = See all solutions of the N queens problem, a knight's shortest paths and a queen's moves. Watch backtracking and BFS line by line, and check your own program.
preview-title = Chessboard Lab: N queens, knight's shortest path, queen moves
preview-picture = Three chessboards: the squares that a queen reaches, a knight's shortest path, and eight queens of which none attacks another.
document-title = { $view } · Chessboard Lab
needs-script = Chessboard Lab needs JavaScript and WebAssembly. Turn them on for this site or, if it is in a sandboxed frame, open it in a tab of its own.
from-file = Chessboard Lab cannot run from a file: browsers load its solver only from a web server. Run "npx chessboard-lab" where it is installed, or put this folder on any static host.
in-sandbox = Chessboard Lab cannot run in this sandboxed frame. Open it in a tab of its own, or give the frame both allow-scripts and allow-same-origin.
too-old = This browser cannot run the solver, which needs WebAssembly with SIMD. Use Chrome or Edge 109, Firefox 121, Safari 16.4 or newer, with WebAssembly turned on.
loading = Loading the solver…
not-loaded = The solver is not loaded
load-failed = The solver could not be loaded. Your position is kept.
language-failed = The language could not be downloaded. Check the connection.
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
view-reach = Queen moves
view-knight = Knight's path
view-place = N queens
title-reach = Queen moves
title-knight = Knight's shortest path
title-place = N queens problem
legend = Legend
mode = Mode
mode-explore = Explore
mode-watch = Watch
mode-practise = Practise
mode-check = Check
how-it-works = How it works
more = More options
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
hint-guess = { phrase-click } the board to answer. After two wrong tries, the answer is shown.
hint-puzzle = { phrase-click } a square to place or lift a queen. The given ones stay.
hint-seek = { phrase-click } a square to go to its next step.
go-to-start = Go to start
go-to-target = Go to target
go-to-piece = Go to the piece
go-to-nearest = Go to the nearest piece
zoom-out = Zoom out
zoom-in = Zoom in
fit = Fit
whole-route = Show the whole route
zoom-in-for-map = Zoom in to see the map.
zoom-in-for-paths = Zoom in to see the moves of all shortest paths.
squares-aside = { PLURAL($count) ->
    [one] { $count } marked square has no room on this board. It is kept, and comes back when it has.
   *[other] { $count } marked squares have no room on this board. They are kept, and come back when they have.
}
forecast = { $edit ->
    [queen] With the queen here: { $result }.
    [start] With the start here: { $result }.
    [target] With the target here: { $result }.
    [block] With this square blocked: { $result }.
    [pin] This square is forbidden. With a pin on it instead: { $result }.
    [forbid] With this square forbidden: { $result }.
    [unpin] Without this pin: { $result }.
   *[free] With this square free: { $result }.
}
forecast-no-route = no route
forecast-solutions = { PLURAL($count) ->
    [one] { $count } { phrase-solution }
   *[other] { $count } { phrase-solution }s
}
forecast-used = { PLURAL($count) ->
    [one] { $count } solution uses this square.
   *[other] { $count } solutions use this square.
}
forecast-used-distinct = Distinct solutions that use this square: { $used } of { $total }. A pin leaves { $count }, with mirror images.
forecast-dead-end = No solution uses this square: with a { phrase-piece } here, the other rows cannot all be filled.
forecast-row-taken = No solution uses this square: its row has a pin on { $square }.
forecast-attacked = No solution uses this square: the { phrase-piece } on { $square } attacks it.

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
mark-visited-back = visited, { $value } from the target
mark-frontier-back = in the queue, { $value } from the target
mark-estimate = on the frontier, g + h = { $value }
mark-entered = visited, number { $value }
mark-closed = closed
mark-just-closed = just closed
mark-chosen-row = chosen row
mark-open-count = open, one of { $value } in its row
mark-attackers = attackers: { $value }
mark-given = given
mark-hinted = hint
legend-queen-only-count = queen-only count from there
legend-move = move
legend-distance = moves from the start
legend-visited = visited
legend-frontier = frontier, in the queue
legend-ruled-out = ruled out by a pin
legend-usage = solutions using the square
legend-visited-back = visited from the target
legend-frontier-back = the target's frontier
legend-estimate = frontier, with g + h
legend-entered = visited, in this order
legend-open-count = open squares in the row
legend-attackers = pieces attacking the square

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
work-touch = Running to the next step on { $square }
work-gallery = Filling the gallery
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
card-rows = { $work }: { $time }. The wanted solution begins { $list } …
card-way = { $work }: { $percent }% of the way, { $time }
card-paused = paused
card-time-left = about { phrase-time } left
card-time-to-give-up = gives up in about { phrase-time }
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
reach-answer-queen = { PLURAL($count) ->
    [one] { $count } square for the queen
   *[other] { $count } squares for the queen
}
reach-sum = { $queen } - { $king } = { $count }
reach-detail = The queen's squares, less the king's.
reach-at = The queen is on { $square }.
reach-question = How many squares does the queen reach that a king does not?
reach-question-practise = Which squares does the queen reach that a king does not?
reach-question-check = Does your program count the queen-only squares rightly?
reach-question-check-queen = Does your program count the squares that the queen reaches?
reach-square = Square
reach-map = Map the count from every square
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
blocked-how = Squares to block, typed or pasted
block-these = Block these
clear-all = Clear all
rays-start = Start the sums
rays-start-detail = Neither piece has a square yet. The rays are added one by one.
rays-next = Next ray: { $ray }
rays-next-detail = Its length is not known yet.
rays-done = No ray is left
rays-done-detail = Both sums are complete.
rays-add = { PLURAL($count) ->
    [one] Ray { $ray }: { $count } square
   *[other] Ray { $ray }: { $count } squares
}
rays-add-detail = The queen gets the whole ray, and a king its first square.
rays-add-none = The edge or a blocked square comes at once, so neither piece gets any.
rays-code =
    queen ← 0; king ← 0
    for each of the eight rays
      queen ← queen + its length
      if it is not empty: king ← king + 1
    report queen − king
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
find-misses = Wrong squares on the way: { $count }.
find-ray = Find the queen-only squares on the ray that goes { $ray } ({ $arrow }).
find-ray-nearest = Find the { $count } nearest queen-only squares on the ray that goes { $ray } ({ $arrow }).
find-elsewhere = Only the queen reaches it, but this turn does not ask for it. No point is lost.

## Knight

knight-moves = { phrase-moves }
knight-question = What are the fewest moves from the start to the target?
knight-question-watch = How does { phrase-strategy } look for a route?
knight-question-practise = Can you take the knight to the target in the fewest moves?
knight-question-check = Does your program find the fewest moves?
knight-question-versus = Which strategy finds a route with less work?
knight-question-predict = Which squares does breadth-first search queue next?
no-route = No route
knight-ends = From { $from } to { $to }.
knight-no-route-detail = The knight cannot get from { $from } to { $to }. The numbered squares are those it can reach.
knight-path-of = { PLURAL($count) ->
    [one] Path { $number } of { $count } shortest path.
   *[other] Path { $number } of { $count } shortest paths.
}
knight-lands = Move { $hop } lands on { $square }.
path = Path { $number }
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
hops-hint = Hint
hops-hint-on-course = You are on a shortest path, with { phrase-moves } to go.
hops-hint-astray = From here it takes { phrase-moves }: in all, { $extra } more than the shortest path's { $least }.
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
knight-example-versus = Breadth-first search against A*
knight-example-far = A target 10¹⁸ rows away

## Every search

search-start = Start the search
on-the-way = On the way to step { $step }
on-the-way-detail = The board still shows step { $step }.
no-step-touches = No later step touches { $square }.
cells-more = … { $count } more
strategy-label = Strategy
versus-label = Compare with
versus-none = Nothing
seed = Seed
new-start = New start
strategy = { $strategy ->
    [backtracking] { strategy-backtracking }
    [forward] { strategy-forward }
    [fewest] { strategy-fewest }
    [repair] { strategy-repair }
    [breadth] { strategy-breadth }
    [both-ends] { strategy-both-ends }
    [a-star] { strategy-a-star }
   *[depth] { strategy-depth }
}
strategy-backtracking = Backtracking
strategy-forward = Forward checking
strategy-fewest = Fewest squares first
strategy-repair = Min-conflicts repair
strategy-breadth = Breadth-first
strategy-both-ends = From both ends
strategy-a-star = A*
strategy-depth = Depth-first
call-stack = Calls

## The code panel. An entry with pseudo-code must keep its number of lines.

code-label = Code
code-language = Language of the code
code-form = Form of the code
code-recursive = Recursive
code-iterative = Iterative
code-lines = Line by line
code-copy = Copy the code
code-save = Save the code
code-copied = Code copied.
program-counts-from = The program counts from { $first }, from the top left.
program-too-many-squares = A program lists at most { $limit } marked squares, so this is the pseudo-code.
# These are written into programs. They must be ASCII, which every compiler reads in any locale.
program-input = For this board, type:
name-possible = possible
name-solution = solution
name-show = show
name-visited = visited
name-level = level
name-queen = queen
name-king = king
name-search = search

## Two strategies side by side. $unit is placed or expanded. A name that heads a CSV column has no comma.

race-comparing = Comparing…
race-first = { $name } finishes first
race-tie = A tie
race-neither = Neither finishes
race-margin = { phrase-work }: { $work } against { $other }, which is { $fewer } fewer.
race-tie-detail = { phrase-work }: { $work } by each.
race-work = { phrase-work }: { $work }.
race-longer = { $name } finds a route of { phrase-moves }, where { $least } will do.
race-runs-away = { $name } runs off the infinite board, and never returns.
race-gave-up = { $name } gives up. { phrase-work }: { $work }.
race-unfinished = { $name } is still searching. { phrase-work }: over { $work }.
race-step = In one step, each strategy places one piece.
race-step-repair = Repair puts down all n at its start, and then waits.
race-proof = { $unit ->
    [placed] The result is that there is no solution.
   *[expanded] The result is that there is no route.
}
race-step-knight = In one step, each strategy expands one square: it lists its neighbours.
chart-name = { phrase-work } { $boards }, on a log scale.
chart-empty-boards = to the first solution on an empty board
chart-corners = from corner to corner of a square board
chart-along-a-row = along a row of the infinite board
chart-how = A point opens its search.
chart-growing = More are coming…
chart-limits = Each strategy gets { $seconds } s for all its points, and stops at a search that passes { $limit }. A dash is a search that was not run, or did not finish.
chart-size = n
chart-distance = distance
chart-point = { $name }, { $axis } = { $size }: { $work }
chart-table = The chart as a table
chart-save = Save as CSV

## Exercises

exercise = Exercise
by-hand = By hand
predict = Predict
new-round = New round
round-progress = Turns
round-turn = Turn { $number } of { $turns }
round-right-next = Right. { $turn }
round-right-more = Right, and there is more
round-wrong = Not { $square }
round-score = Score: { $score } of { $turns }
round-score-detail = A turn counts if it had no wrong square. The link gives anyone with the same seed this round.
round-empty = Nothing to predict
round-empty-detail = This board leaves no move to ask about. Choose another.
queue-task = The search takes { $square }. Find every square that joins the queue.
queue-own = The knight stands there. No point is lost.
queue-no-move = It is not a knight's move from { $square }.
queue-visited = It has been visited already.
queue-queued = It is in the queue already.
queue-blocked = It is blocked.
next-move-task = Choose the square that gets the next { phrase-piece }, or the one that is taken back.
next-move-after-solution = That was a solution. Its last piece is lifted, and the search goes on. { $task }
next-move-not-last = The piece that was placed last is the first to be taken back.
next-move-stays = Nothing is taken back: row { $row } still has a square to go to.
next-move-row-filled = Its row has its { phrase-piece } already.
next-move-dry = Row { $row } has no open square left, so nothing more is placed.
next-move-fewest = Row { $row } comes first: it is the topmost with the fewest open squares.
next-move-other-row = The search is working on row { $row }.
next-move-tried = It is safe, but the search has been there already.
next-move-later = It is safe, but the search goes from the left, and meets another safe square first.
new-puzzle = New puzzle
leave-puzzle = Leave the puzzle
puzzle-making = Making a puzzle…
level = Level
level-easy = Easy
level-medium = Medium
level-hard = Hard
pseudo-code = Pseudo-code

## Breadth-first search

breadth-start-detail = The queue holds only the start, 0 moves away.
breadth-take = Take { $square }
breadth-adds-none = It was first in the queue, { phrase-moves } from the start. It has no unseen neighbours.
breadth-adds = { PLURAL($added) ->
    [one] It was first in the queue, { phrase-moves } from the start. Its one unseen neighbour joins the queue.
   *[other] It was first in the queue, { phrase-moves } from the start. Its { $added } unseen neighbours join the queue.
}
breadth-adding = It was first in the queue, { phrase-moves } from the start. Neighbours queued so far: { $added }.
breadth-found = Found in { phrase-moves }
breadth-found-detail = { $square } is the target. Every nearer square came first, so no route is shorter.
breadth-exhausted = { PLURAL($count) ->
    [one] The queue is empty: the knight reaches { $count } square, but not the target.
   *[other] The queue is empty: the knight reaches { $count } squares, but not the target.
}
breadth-no-end = There is no route, but on the infinite board the search may never run out of squares to show it.
breadth-code =
    queue ← [start]
    while the queue is not empty
      square ← take the first
      if square is the target: stop
      queue its unseen neighbours
    there is no route
test-target = ({ $square }) { $sign } ({ $target }), the target
test-free = { $so ->
    [yes] ({ $square }) is free
   *[no] ({ $square }) is blocked
}
test-off-board = This move leaves the board
test-unseen = { $so ->
    [yes] ({ $square }) had not been seen
   *[no] ({ $square }) has been seen
}
counter-expanded = expanded
counter-moves = moves
breadth-queue = Queue
counter-queued = in the queue
counter-wave = wave
counter-wave-from = { $back ->
    [yes] the target's wave
   *[no] the start's wave
}
previous-wave = Previous wave
next-wave = Next wave

## The knight's other searches

both-start-detail = Each end has a queue of its own. They take turns, a whole wave at a time.
both-adds = { $back ->
    [yes] It is first in the target's queue, { phrase-moves } from the target. New neighbours: { $added }.
   *[no] It is first in the start's queue, { phrase-moves } from the start. New neighbours: { $added }.
}
both-found-detail = The two frontiers meet on { $square }. No earlier waves met, so no route is shorter.
both-exhausted = One end has run out of squares without meeting the other.
both-queue-start = Queue from the start
both-queue-target = Queue from the target
both-code =
    A ← [start]; B ← [target]
    while the side in turn has squares
      for each square of its wave
        take it from the queue
        queue its unseen neighbours
        if the other side has one: stop
    there is no route
star-start-detail = g counts the moves made. h is a bound on the moves left: a move gains at most 2 rows, 2 columns, or 3 of both.
star-adds = It has the least g + h: { $g } + { $h } = { $total }. Neighbours put on the frontier: { $added }.
star-found-detail = { $square } is the target. Nothing on the frontier has a smaller g + h, and h never overestimates, so no route is shorter.
star-frontier = Frontier, with g + h
star-exhausted = The frontier is empty, and the target was never on it. Squares taken: { $count }.
star-code =
    frontier ← [start]
    while the frontier is not empty
      take the least g + h, then least h
      if it is the target: stop
      add its neighbours, with g + 1
    there is no route
    h, for a rows and b columns to go:
      ⌈max(a/2, b/2, (a + b)/3)⌉
depth-start-detail = The knight always takes the first move to an unseen square, however far from the target that leads.
depth-go = Go to { $square }
depth-go-detail = Of the eight moves, this is the first that leads to a free square not seen before.
depth-away = Running away, to { $square }
depth-away-detail = With no edge in its way, the first move always finds an unseen square. The other seven never get a turn.
depth-back = Back to { $square }
depth-back-detail = { $square } has no unseen neighbour left.
depth-found-detail = This is the first route that it came upon. Nothing says that it is a shortest one.
depth-exhausted = The knight is back at the start, and has not met the target. Squares visited: { $count }.
depth-code =
    visit(square):
      if square is the target: stop
      for each of the eight moves
        if it is free and unseen: visit it
      go back a move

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
place-question-watch = How does { phrase-strategy } place { phrase-n-pieces }?
place-question-practise = Can you place { phrase-n-pieces }, one per row, with none attacking another?
place-question-check = Does your program print every solution, and nothing else?
place-question-check-goal = Does your program print what the task asks for?
place-question-versus = Which strategy places { phrase-n-pieces } with less work?
place-question-predict = What does { phrase-strategy } do next?
place-question-puzzle = Can you find the one way to complete these { $n } queens?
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
keeping-to-marks = Only those that keep to the marked squares count.
without-forbidden = Only boards that avoid the forbidden squares count.
random-solution = Random solution
conflict-row = The { phrase-pieces } on { $one } and { $other } share a row.
conflict-attack = The { phrase-pieces } on { $one } and { $other } attack each other.
conflicts-row = The { phrase-pieces } on { $one } and { $other } share a row: one of { $count } conflicts.
conflicts-attack = The { phrase-pieces } on { $one } and { $other } attack each other: one of { $count } conflicts.
hand-placed = { $placed } of { $n } placed
hand-placed-detail = { $placed } of { $n } placed.
hand-remaining = { PLURAL($count) ->
    [one] { $count } solution remains
   *[other] { $count } solutions remain
}
hand-valid = A valid solution
hand-solved = The pinned pieces solve the board.
place-piece = Piece
place-rook = Rook
place-bishop = Bishop
place-queen = Queen
place-clear = Clear pinned and forbidden squares
place-map = Count the solutions on every square
place-distinct = Distinct only, up to turns and mirrors
marked-how = Squares to pin or forbid, typed or pasted
pin-these = Pin these
forbid-these = Forbid these
place-help = Backtracking fills the rows from the top. In each it tries the columns in turn and places a piece on the first safe one. When a row has none left, it takes back the piece above and moves that on. Solutions are numbered in the order in which it finds them.
place-help-cost = The cost grows exponentially with n. To reach a far number, the page counts whole branches with faster methods and skips them. For a huge board it starts from a near miss and repairs the conflicts, which gives some solution but not its number.
place-example-families = The families of 8 queens
place-example-four = Why 4 queens must backtrack
place-example-three = Why 3 queens fail
place-example-versus = Backtracking against forward checking
place-example-hand = Solve 8 queens by hand, with hints
place-example-rook = Rook solution 10⁶⁰
place-example-million = A million queens

image-as-found = As found
image-turned = Turned { $degrees }°
image-mirrored = Mirrored
image-turned-mirrored = { $degrees }°, mirrored
image-of = { $solution } · { $image }
image-breaks-marks = This image does not keep to the marked squares.
image-number = Among all solutions on the empty board, it is number { $number }.
gallery = Gallery
gallery-of-solutions = Gallery of all solutions
gallery-of-paths = Gallery of all shortest paths
gallery-families = Distinct only, each turned and mirrored
gallery-family = Family { $number }
gallery-range = { $first } to { $last } of { $total }
gallery-range-families = Families { $first } to { $last } of { $total }
gallery-range-open = { $first } to { $last }
gallery-previous = Previous page
gallery-next = Next page
gallery-waits = The gallery goes in order, so it waits for the search in order.
gallery-no-solutions = There is no solution to show.
gallery-no-paths = There is no path to show.

## Backtracking

back-aim = The aim: { phrase-task }. { $how }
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
back-how = The rows are filled from the top.
# $down and $up are the signs of a step to the row below and above. Chess labels swap them.
back-code =
    search(k):
      for each column x[k] of row k
        if (k, x[k]) is unsafe: skip it
        else if k is the last: report x
        else: search(k { $down } 1)
      backtrack to row k { $up } 1
back-code-iterative =
    k ← the top row; clear x[k]
    while k is a row
      x[k] ← the next column
      if there is none: k ← k { $up } 1
      else if (k, x[k]) is unsafe: go on
      else if k is the last row: report x
      else: k ← k { $down } 1; clear x[k]
back-array = x[{ $first }..{ $last }]
back-array-empty = x is empty
counter-tries = tries
counter-placed = placements
counter-backtracks = backtracks
counter-solutions = solutions
next-backtrack = Next backtrack
next-solution = Next solution
tree-name = { $extent ->
    [reached] The search tree so far
    [whole] The whole search tree
    [placed] The search tree, without its rejected squares
   *[nearby] The search tree around this step
}
tree-caption = { tree-name }. A node goes to its step.
tree-node = { $look ->
    [ahead] { $square }, not reached yet
    [reject] { $square }, rejected
    [dead] { $square }, a dead end
    [solution] { $square }, a solution
   *[place] { $square }
}

## The other searches for placements

forward-how = Each piece closes the squares that it attacks, and only open ones are tried.
forward-place-detail = It is the row's next open square. Squares that it closes in the unfilled rows: { $count }.
forward-dry = Row { $row } runs dry
forward-dry-detail = It has no open square left, so the { phrase-piece } on { $square } is taken back at once.
forward-open-by-row = Open, by row
forward-code =
    search(k):
      if no row is left: report x
      for each open square of row k
        place; close what it attacks
        if a row runs dry: take it back
        else: search(the row below)
      backtrack
fewest-how = The row with the fewest open squares is filled first.
fewest-choose = Choose row { $row }
fewest-choose-detail = No unfilled row has fewer open squares than its { $count }. On a tie, the upper row goes first.
fewest-code =
    search():
      if no row is left: report x
      k ← row with fewest open squares
      for each open square of row k
        place; close what it attacks
        if a row runs dry: take it back
        else: search()
      backtrack
repair-how = All are put down at random, and then the attacked ones are moved.
repair-scatter = A random start
repair-scatter-detail = Every row has a piece. Each square shows how many pieces of other rows attack it.
repair-again = Start number { $number }
repair-again-detail = So many moves have not helped that the pieces are put down afresh.
repair-pick = Pick { $square }
repair-pick-detail = It is drawn by lot from the attacked pieces. Its attackers: { $count }.
repair-move = Move to { $square }
repair-stay = Stay on { $square }
repair-move-detail = No allowed square of its row has fewer attackers than this one's { $count }. Ties are drawn by lot.
repair-solved = No piece is attacked
repair-solved-detail = That is a solution, and repair looks for no other. Pieces placed: { $placed }.
repair-give-up = Repair gives up
repair-give-up-detail = It has placed { $placed } pieces without a solution. That does not prove that there is none.
repair-no-start = The marked squares leave it no board to start from.
repair-attacks-by-row = Attackers, by row
repair-code =
    put a piece in each row, at random
    while some piece is attacked
      pick one of them at random
      move it to its least attacked square
      after too long: start anew, or give up
    report x

## Saving listings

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

## Check. The words of its verdicts are in check/. $how is a mistake-how, or two of them.

check = Check
check-how = Your program, or its output
check-how-detail = Paste a program or its output, or open its file. To mark a class, drop many files, a folder or a zip.
check-forms = Pascal, Python, C and C++ run right here. Nothing leaves your browser.
claim-how = Type what your program prints for this position, or paste the program itself.
program-how = Check runs it on cases from small to large.
program-language = Programming language
program-problem-choice = Problem
program-any-problem = Find the problem
program-found = Auto: { $found }
program-edited = Before your edit:
program-show = Show the program
run-title = Run it with your own input
run-input = Its input, or a function's arguments
run = Run
run-output = It prints
run-silent = It prints nothing.
work-run = Running
card-fetching = Fetching the engine for this language, once: { $done } of { $total } MB
engine-failed = The engine for this language could not be fetched. It needs the network once.
kit-headline = Run it with your own tools
kit-how = { $language } cannot run in this page. The file { $file } has your code with the cases in it: run that, and paste all that it prints here.
kit-save = Save { $file }
kit-copy = Copy it
task-heading = The task.
task-input = Example input
task-output = Its output
task-any-size = It reads n.
task-one-size = It is checked for n = { $n }, which it may read or have fixed.
task-place = Place n { phrase-pieces } on a board of n x n, one in each row, so that none attacks another. { phrase-goal } { $size }
phrase-goal = { $goal ->
    [count] Print the number of solutions.
    [one] Print one solution, as a board or as each row's column.
    [first] Print the first few solutions in order, as boards or as each row's column.
   *[all] Print every solution, as a board or as each row's column.
}
task-knight = Read a board's rows and columns, a start and a target, and print the knight's fewest moves. A judge's form, or a bare function, serves too.
task-reach = { $goal ->
    [queen] Read a board's rows and columns and a square, and print how many squares a queen reaches from there. A judge's form, or a bare function, serves too.
   *[auto] Read a board's rows and columns and a square, and print how many squares a queen reaches from there and a king does not. A bare function serves too.
}
check-open = Open files…
check-open-folder = Open a folder…
check-auto = Auto
goal = It must print
goal-all = Every solution
goal-count = Their number
goal-one = Any one solution
goal-first = The first few
goal-queen-only = The queen-only squares
goal-queen = All the queen's squares
long-paste = The pasted text, which is too long to show
not-recognised = Nothing was opened. { $reason }
not-a-position = Nothing was opened, since this is not a file from Save position.
check-homework = Copy a link with this task
task-marks = Pinned: { $pins }. Forbidden: { $bans }.
not-checked = Not checked
open-as-pins = Open this board as pins
open-in-explore = Open this position in Explore
use-own-task = Check it against the file's own task
skipped-lines = Lines that were skipped
files-hidden = { PLURAL($count) ->
    [one] { $count } hidden file was left out.
   *[other] { $count } hidden files were left out.
}
class-table = The files of the class
class-save = Save the table as CSV
class-whole = Back to the class
code-faulty = With the mistake
code-right = Right
watch-culprit = Watch where it goes astray { $how }
mistake-how = { $mistake ->
    [one-diagonal] without abs
    [no-column-test] without the test for the same column
    [no-diagonal-test] without the test for the same diagonal
    [and-for-or] with "and" in place of "or"
    [skips-first-row] when its test skips the first row
    [skips-previous-row] when its test skips the row just above
    [previous-row-only] when each turn of the test overwrites the one before
    [misses-first-column] when it never tries the first column
    [misses-last-column] when it never tries the last column
    [past-last-column] when it tries one column too many
    [stops-a-row-early] when it declares a solution a row early
    [first-only] when it stops at the first solution
    [not-undone] when it does not clear its marks on the way back
    [shared-board] when it stores every solution without copying the board
    [transposed] when it prints rows as columns
    [counter-wraps] when it keeps its count in a byte
    [cut-short] when it never closes its file
   *[wrong-size] when it solves another n
}
mistake-both = { $one } and { $other }
place-question-faulty = What does the program do { $how }?
astray = Here it first goes astray.
go-astray = Go to where it goes astray
mend-program = Watch the right program
faulty-start = This is the textbook program { $how }.
faulty-safe = Its test lets the square pass.
faulty-unsafe = Its test lets the square pass, but should not. { $why }
faulty-off-board = That column is not on the board.
faulty-stale-mark = The mark from { $square } is still there, though its piece has been taken back.
faulty-late-start = It has left out the first column.
faulty-early-end = It has not tried the last column.
faulty-solution = It takes this board for a solution.
faulty-done = Boards that it took for solutions: { $count }.
copied = Copied.
mark-wrong = wrong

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
other-formats = Other formats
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
refused-number-missing = { phrase-name } is empty, but must be a whole number, such as 8, 1,000 or 10^3.
refused-not-a-number = { phrase-name } is "{ $text }", but must be a whole number, such as 8, 1,000 or 10^3.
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
refused-search-too-wide = The search between { $one } and { $other } would spread over more of the board than its memory holds.
refused-too-many-obstacles = Too many blocked squares lie in the way between { $one } and { $other }.
refused-too-long-to-list = The route takes { $moves } moves, but paths are listed only up to { $limit } moves.
refused-too-long-to-count = The route takes { $moves } moves, but paths are counted and numbered only up to { $limit } moves.
refused-solution-zero = { phrase-name } is 0, but solutions are numbered from 1.
refused-distinct-without-queens = distinct is for queens, but the piece is a { phrase-piece }.
refused-start-is-no-solution = The board to go on from is not a solution.
refused-no-such-share = There is no share { PLAIN($index) } among { PLAIN($of) }: they count from 0.
refused-size-too-large = n is { $n }, but can be at most { $limit }.
refused-too-large-to-order = n is { $n }, but { phrase-hindered } are searched in order only up to n = { $limit }.
refused-too-large-to-count = n is { $n }, but { phrase-hindered } are counted only up to n = { $limit }.
refused-too-large-to-count-squares = n is { $n }, but squares are counted only if at most { $limit } rows have no pin.
refused-too-open-to-order = n is { $n }, and { $rows } rows have no pin, which is too much to search in order. Past n = { $limit }, { phrase-hindered } are searched only if the marks leave little open: pin more of them.
refused-too-open-to-count = n is { $n }, and { $rows } rows have no pin, which is too much to count. Past n = { $limit }, { phrase-hindered } are counted only if the marks leave little open: pin more of them.
refused-gave-up = The search for { phrase-n-pieces } around these pinned and forbidden squares gave up. There may still be a solution: try another seed, or fewer such squares.
refused-too-large-for-strategy = n is { $n }, but { phrase-strategy } runs only up to n = { $limit }.
refused-runs-away = Depth-first search never ends here: on the infinite board it repeats its first move for ever.
refused-repair-finds-one = until is "all", but repair finds only one solution.
refused-no-such-puzzle = Puzzles are for queens, with n from { $least } to { $most }.
refused-listing-too-large = The listing would take { $megabytes } MB, but at most { $limit } MB can be saved.
refused-listing-far-too-large = The listing would take over 10^19 MB, but at most { $limit } MB can be saved.

## Refusals of files

refused-on-line = Line { PLAIN($line) }: { $cause }
refused-worded = { $text }
refused-no-files = There is no file in it to check.
refused-too-many-files = At most { $limit } files can be checked at once.
refused-files-too-large = At most { $limit } MB can be checked at once, after unpacking.
refused-no-such-program = The program for { phrase-pieces } cannot have all those mistakes at once.

## The user's own program in Watch

own-watch = Watch it run
own-watch-astray = Watch it go astray
own-from-start = Go back to the start
own-question = What does your program do, step by step?
own-not-run = Not run
own-other-case = Watch it on a case that it takes
own-board = Board:
work-record = Recording the run
code-edit = Edit
mark-reached = visited
mark-waiting = in the queue
mark-completion = rest of the missed solution
