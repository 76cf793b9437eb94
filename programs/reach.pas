// $input
program reach;

uses Math;

const
  DR: array[1..8] of longint =
    (-1, -1, -1, 0, 0, 1, 1, 1);
  DC: array[1..8] of longint =
    (-1, 0, 1, -1, 1, -1, 0, 1);
  // @if blocked
  blocked: array[1..$blocked_count, 1..2] of int64 = (
    $blocked
  );
  // @end

var
  rows, cols, row, col: int64;
  cases, t: longint;

function ray(down, right: longint): int64;
var
  room: int64;
  // @if blocked
  d: int64;
  j: longint;
  // @end
begin
  room := max(rows, cols);
  if down < 0 then
    room := min(room, row - 1);
  if down > 0 then
    room := min(room, rows - row);
  if right < 0 then
    room := min(room, col - 1);
  if right > 0 then
    room := min(room, cols - col);
  // @if blocked
  for j := 1 to high(blocked) do
  begin
    d := max(abs(blocked[j, 1] - row),
             abs(blocked[j, 2] - col));
    if (blocked[j, 1] = row + d * down) and
       (blocked[j, 2] = col + d * right) then
      room := min(room, d - 1);
  end;
  // @end
  ray := room;
end;

function answer: int64;
var
  queen, king, length: int64;
  i: longint;
begin
  queen := 0; // @start
  king := 0; // @start-king
  for i := 1 to 8 do // @loop
  begin
    length := ray(DR[i], DC[i]); // @ray
    queen := queen + length; // @add-queen
    if length > 0 then // @any
      king := king + 1; // @add-king
  end;
  answer := queen - king; // @report
end;

begin
  readln(cases);
  for t := 1 to cases do
  begin
    readln(rows, cols, row, col);
    writeln(answer);
  end;
end.
