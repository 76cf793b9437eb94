program queens;
var p: array[1..12] of integer;
    used: array[1..12] of boolean;
    n: integer;
function peaceful: boolean;
var i, j: integer;
begin
  peaceful := true;
  for i := 1 to n do
    for j := i + 1 to n do
      if abs(p[i] - p[j]) = j - i then exit(false);
end;
procedure permute(k: integer);
var i: integer;
begin
  if k <= n then
  begin
    for i := 1 to n do
      if not used[i] then
      begin
        p[k] := i; used[i] := true; permute(k + 1); used[i] := false;
      end;
  end
  else if peaceful then
  begin
    for i := 1 to n do write(p[i], ' ');
    writeln;
  end;
end;
begin
  readln(n);
  permute(1);
end.
