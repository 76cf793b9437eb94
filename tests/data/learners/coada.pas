program knight;
type entry = record x, y, moves: longint end;
const dx: array[1..8] of longint = (1, 2, 2, 1, -1, -2, -2, -1);
      dy: array[1..8] of longint = (2, 1, -1, -2, -2, -1, 1, 2);
var queue: array[1..9000] of entry;
    seen: array[-2..92, -2..92] of boolean;
    n, x0, y0, x1, y1: longint;
function fewest: longint;
var head, tail, k, x, y: longint;
    here: entry;
begin
  head := 1; tail := 1;
  queue[1].x := x0; queue[1].y := y0; queue[1].moves := 0;
  seen[x0, y0] := true;
  while head <= tail do
  begin
    here := queue[head]; inc(head);
    if (here.x = x1) and (here.y = y1) then exit(here.moves);
    for k := 1 to 8 do
    begin
      x := here.x + dx[k]; y := here.y + dy[k];
      if (x >= 0) and (x < n) and (y >= 0) and (y < n) and not seen[x, y] then
      begin
        seen[x, y] := true;
        inc(tail); queue[tail].x := x; queue[tail].y := y; queue[tail].moves := here.moves + 1;
      end;
    end;
  end;
  fewest := -1;
end;
begin
  readln(n); readln(x0, y0); readln(x1, y1);
  writeln(fewest);
end.
