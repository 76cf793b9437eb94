// $input
program knight;
{$mode objfpc}{$R+}

type
  TSquare = record
    r, c: int64;
  end;

const
  MAX = 1000;
  DR: array[1..8] of longint =
    (-2, -2, -1, -1, 1, 1, 2, 2);
  DC: array[1..8] of longint =
    (-1, 1, -2, 2, -2, 2, -1, 1);
  // @if blocked
  blocked: array[1..$blocked_count, 1..2] of int64 = (
    $blocked
  );
  // @end

var
  q: array[1..«small:MAX * MAX¦4 * MAX * MAX»] of TSquare;
  first, last: longint;
  visited: array[«small:1..MAX, 1..MAX¦-MAX..MAX, -MAX..MAX»] of boolean;
  start, target: TSquare;
  // @if bounded
  rows, cols: int64;
  // @end
  cases, t: longint;
// @if hindered

function isFree(s: TSquare): boolean;
// @if blocked
var
  j: longint;
// @end
begin
  // @if bounded
  if (s.r < 1) or (s.r > rows) then
    exit(false);
  if (s.c < 1) or (s.c > cols) then
    exit(false);
  // @end
  // @if blocked
  for j := 1 to high(blocked) do
    if (blocked[j, 1] = s.r) and
       (blocked[j, 2] = s.c) then
      exit(false);
  // @end
  isFree := true;
end;
// @end

function fewestMoves: longint;
var
  level, i, j: longint;
  here, next: TSquare;
begin
  first := 1; last := 1; q[1] := start; // @start
  visited[«small:start.r, start.c¦0, 0»] := true; // @start-visited
  level := 0; // @start-level
  while first <= last do // @loop
  begin
    for j := first to last do // @wave
    begin
      here := q[first]; inc(first); // @take
      if (here.r = target.r) and // @target
         (here.c = target.c) then
        exit(level); // @found
      for i := 1 to 8 do // @move
      begin
        next.r := here.r + DR[i];
        next.c := here.c + DC[i]; // @land
        // @if hindered
        if not isFree(next) then // @free
          continue; // @skip
        // @end
        if not visited[«small:next.r, next.c¦next.r - start.r, next.c - start.c»] then // @unseen
        begin
          visited[«small:next.r, next.c¦next.r - start.r, next.c - start.c»] := true; // @visit
          inc(last); q[last] := next; // @add
        end;
      end;
    end;
    level := level + 1; // @next-level
  end;
  fewestMoves := -1; // @fail
end;

begin
  readln(cases);
  for t := 1 to cases do
  begin
    // @if bounded
    read(rows, cols);
    // @end
    readln(start.r, start.c, target.r, target.c);
    fillchar(visited, sizeof(visited), 0);
    writeln(fewestMoves);
  end;
end.
