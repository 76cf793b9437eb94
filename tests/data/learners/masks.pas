program queens;
var n, all, total: longint;
procedure go(columns, left, right: longint);
var free, bit: longint;
begin
  if columns = all then inc(total);
  free := all and not (columns or left or right);
  while free <> 0 do
  begin
    bit := free and -free;
    free := free - bit;
    go(columns + bit, (left or bit) shl 1, (right or bit) shr 1);
  end;
end;
begin
  readln(n);
  all := 1 shl n - 1;
  go(0, 0, 0);
  writeln(total);
end.
