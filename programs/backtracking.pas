// $input
program backtracking;

var
  x: array[1..1000] of longint;
  n: longint;
  count: int64;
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
// @if pinned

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
  solution := k = n;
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
      if x[i] = j then
        write('$letter ')
      else
        write('* ');
    writeln;
  end;
  writeln;
end;

function possible(k: longint): boolean;
var
  i: longint;
begin
  // @if marked
  if not allowed(k) then // @allowed
    exit(false); // @not-allowed
  // @end
  for i := 1 to k - 1 do // @earlier
  begin
    // @if columns
    if x[k] = x[i] then // @column
      exit(false); // @same-column
    // @end
    // @if diagonals
    if abs(x[k] - x[i]) = k - i then // @diagonal
      exit(false); // @same-diagonal
    // @end
  end;
  // @if pinned
  if not spares(k) then // @spares
    exit(false); // @attacks-pin
  // @end
  possible := true; // @accept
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
  for c := 1 to n do // @next
  begin
    x[k] := c; // @try
    if possible(k) then // @call
      if solution(k) then // @full
        show // @report
      else
        back(k + 1); // @descend
  end;
end; // @return
// @end

begin
  readln(n);
  // @if iterative
  back; // @start
  // @else
  back(1); // @start
  // @end
end.
