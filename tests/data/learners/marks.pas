program queens;
var column, up, down: array[-40..40] of boolean;
    n, total: longint;
procedure place(row: longint);
var c: longint;
begin
  if row > n then inc(total)
  else for c := 1 to n do
    if not (column[c] or up[row + c] or down[row - c]) then
    begin
      column[c] := true; up[row + c] := true; down[row - c] := true;
      place(row + 1);
      column[c] := false; up[row + c] := false; down[row - c] := false;
    end;
end;
begin
  readln(n);
  place(1);
  writeln(total);
end.
