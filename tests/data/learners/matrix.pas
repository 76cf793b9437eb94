program queens;
var board: array[0..15, 0..15] of char;
    n, r, c: longint;
function safe(row, col: longint): boolean;
var r, c: longint;
begin
  for r := 0 to n - 1 do
    for c := 0 to n - 1 do
      if (board[r, c] = 'Q') and ((r = row) or (abs(r - row) = abs(c - col))) then
        exit(false);
  exit(true);
end;
function solve(col: longint): longint;
var row, found: longint;
begin
  if col = n then exit(1);
  found := 0;
  for row := 0 to n - 1 do
    if safe(row, col) then
    begin
      board[row, col] := 'Q';
      found := found + solve(col + 1);
      board[row, col] := '.';
    end;
  solve := found;
end;
begin
  readln(n);
  for r := 0 to n - 1 do for c := 0 to n - 1 do board[r, c] := '.';
  writeln(solve(0));
end.
