// $usage
program driver;

// @if reach
function queenOnly(rows, cols, row, col: int64): int64;
// @end
// @if bounded
function fewestMoves(rows, cols, r1, c1, r2, c2: longint): longint;
// @end
// @if infinite
function fewestMoves(r1, c1, r2, c2: longint): longint;
// @end
begin
  // $yours
  exit(0);
end;

var
  cases, i: longint;
  // @if reach
  rows, cols, row, col: int64;
  // @end
  // @if bounded
  rows, cols, r1, c1, r2, c2: longint;
  // @end
  // @if infinite
  r1, c1, r2, c2: longint;
  // @end
begin
  readln(cases);
  for i := 1 to cases do
  begin
    // @if reach
    readln(rows, cols, row, col);
    writeln(queenOnly(rows, cols, row, col));
    // @end
    // @if bounded
    readln(rows, cols, r1, c1, r2, c2);
    writeln(fewestMoves(rows, cols, r1, c1, r2, c2));
    // @end
    // @if infinite
    readln(r1, c1, r2, c2);
    writeln(fewestMoves(r1, c1, r2, c2));
    // @end
  end;
end.
