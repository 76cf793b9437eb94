program regine;
var st: array[1..20] of integer;
    n, k, i: integer;
    ams, ev: boolean;
procedure succesor;
begin
  ams := st[k] < n;
  if ams then st[k] := st[k] + 1;
end;
procedure valid;
var i: integer;
begin
  ev := true;
  for i := 1 to k - 1 do
    if (st[i] = st[k]) or (abs(st[k] - st[i]) = k - i) then ev := false;
end;
begin
  readln(n);
  k := 1; st[k] := 0;
  while k > 0 do
  begin
    repeat
      succesor;
      if ams then valid;
    until not ams or ev;
    if not ams then k := k - 1
    else if k = n then
    begin
      for i := 1 to n do write(st[i], ' ');
      writeln;
    end
    else begin k := k + 1; st[k] := 0; end;
  end;
end.
