"""Runs a program, and prints the number of each line that it runs with its variables afterwards."""

import contextlib
import io
import json
import sys

path = sys.argv[1]
lines = []
# The entry of the line that each call is running.
running = {}


def follow(frame, event, _):
    if frame.f_code.co_filename != path:
        return None
    if frame in running:
        numbers = {name: value for name, value in frame.f_locals.items() if isinstance(value, int)}
        running.pop(frame).update(numbers)
    if event == "line":
        running[frame] = {}
        lines.append([frame.f_lineno - 1, running[frame]])
    return follow


with open(path) as source, contextlib.redirect_stdout(io.StringIO()):
    program = compile(source.read(), path, "exec")
    sys.settrace(follow)
    exec(program, {})
    sys.settrace(None)
print(json.dumps(lines))
