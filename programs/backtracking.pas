// $input
program backtracking;

var
  x: array[1..1000] of longint;
  n: longint;
  count: «counter-wraps:byte¦int64»;
  // @if taken
  taken: array[1..3, 0..2001] of boolean;
  // @end
  // @if stored
  kept: array of ^longint;
  turn, row: longint;
  // @end
// @if forbidden

const
  forbidden: array[1..$forbidden_count, 1..2] of longint = (
    $forbidden
  );
// @end
// @if pinned

const
  pinned: array[1..$pinned_count, 1..2] of longint = (
    $pinned
  );
// @end
// @if marked

function allowed(k: longint): boolean;
var
  j: longint;
begin
  // @if forbidden
  for j := 1 to high(forbidden) do
    if (forbidden[j, 1] = k) and
       (forbidden[j, 2] = x[k]) then
      exit(false);
  // @end
  // @if pinned
  for j := 1 to high(pinned) do
    if (pinned[j, 1] = k) and
       (pinned[j, 2] <> x[k]) then
      exit(false);
  // @end
  allowed := true;
end;
// @end
// @if spares

function spares(k: longint): boolean;
var
  j, down, across: longint;
begin
  for j := 1 to high(pinned) do
  begin
    down := pinned[j, 1] - k;
    across := abs(pinned[j, 2] - x[k]);
    // @if columns
    if (down > 0) and (across = 0) then
      exit(false);
    // @end
    // @if diagonals
    if (down > 0) and (across = down) then
      exit(false);
    // @end
  end;
  spares := true;
end;
// @end

function solution(k: longint): boolean;
begin
  solution := k = n«stops-a-row-early: - 1¦»;
end;

procedure show;
var
  i, j: longint;
begin
  count := count + 1;
  writeln('solutia ', count);
  for i := 1 to n do
  begin
    for j := 1 to n do
      if «transposed:x[j] = i¦x[i] = j» then
        write('$letter ')
      else
        write('* ');
    writeln;
  end;
  writeln;
  // @if first-only
  halt;
  // @end
end;
// @if stored

procedure keep;
var
  board: ^longint;
begin
  board := «shared-board:@x¦getMem(sizeOf(x))»;
  move(x, board^, n * sizeOf(x[1]));
  insert(board, kept, length(kept));
end;
// @end
// @if taken

procedure mark(k: longint; held: boolean);
begin
  taken[1, x[k]] := held;
  taken[2, n + 1 + k - x[k]] := held;
  taken[3, k + x[k]] := held;
end;
// @end

function possible(k: longint): boolean;
var
  i: longint;
  // @if flagged
  ok: boolean;
  // @end
begin
  // @if marked
  if not allowed(k) then // @allowed
    exit(false); // @not-allowed
  // @end
  // @if taken
  // @if columns
  if taken[1, x[k]] then // @column
    exit(false); // @same-column
  // @end
  // @if falling
  if taken[2, n + 1 + k - x[k]] then // @diagonal
    exit(false); // @same-diagonal
  // @end
  // @if rising
  if taken[3, k + x[k]] then // @diagonal
    exit(false); // @same-diagonal
  // @end
  // @else
  // @if flagged
  ok := true;
  // @end
  for i := «skips-first-row:2¦1» to k - «skips-previous-row:2¦1» do // @earlier
  begin
    // @if previous-row-only
    ok := true;
    // @end
    // @if joined
    if (x[k] = x[i]) «and-for-or:and¦or» // @column
       (abs(x[k] - x[i]) = k - i) then // @diagonal
      «flagged:ok := false¦exit(false)»; // @same-column same-diagonal
    // @end
    // @if columns
    if x[k] = x[i] then // @column
      «flagged:ok := false¦exit(false)»; // @same-column
    // @end
    // @if diagonals
    if «one-diagonal:x[k] - x[i]¦other-diagonal:x[i] - x[k]¦abs(x[k] - x[i])» = k - i then // @diagonal
      «flagged:ok := false¦exit(false)»; // @same-diagonal
    // @end
  end;
  // @end
  // @if spares
  if not spares(k) then // @spares
    exit(false); // @attacks-pin
  // @end
  possible := «flagged:ok¦true»; // @accept
end;

// @if iterative
procedure back;
var
  k: longint;
  valid: boolean;
begin
  k := 1; // @first-row
  x[k] := 0; // @first-column
  while k > 0 do // @loop
  begin
    valid := false; // @unset
    while not valid and (x[k] < n) do // @next
    begin
      x[k] := x[k] + 1; // @try
      valid := possible(k); // @call
    end;
    if not valid then // @stuck
      k := k - 1 // @return
    else if solution(k) then // @full
      show // @report
    else
    begin
      k := k + 1; // @descend
      x[k] := 0; // @reset
    end;
  end;
end;
// @else
procedure back(k: longint);
var
  c: longint;
begin
  for c := «misses-first-column:2¦1» to n«misses-last-column: - 1¦past-last-column: + 1¦» do // @next
  begin
    x[k] := c; // @try
    if possible(k) then // @call
    // @if taken
    begin
      mark(k, true);
      // @end
      if solution(k) then // @full
        «stored:keep¦show» // @report
      else
        back(k + 1); // @descend
      // @if undoes
      mark(k, false);
      // @end
    // @if taken
    end;
    // @end
  end;
end; // @return
// @end

begin
  «wrong-size:n := $n¦readln(n)»;
  // @if filed
  assign(output, '$file');
  rewrite(output);
  // @end
  // @if iterative
  back; // @start
  // @else
  back(1); // @start
  // @end
  // @if stored
  for turn := 0 to high(kept) do
  begin
    for row := 1 to n do
      x[row] := kept[turn][row - 1];
    show;
  end;
  // @end
  // @if closes
  close(output);
  // @end
end.
