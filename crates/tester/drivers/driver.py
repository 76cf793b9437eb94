import ast, io, sys, types

# What LeetCode imports for a solution.
SUPPLIED = """
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import ceil, floor, inf, sqrt
from typing import *
from collections import Counter, OrderedDict
import bisect, collections, copy, functools, heapq, itertools, math, sys
"""


def is_definition(statement, own):
    """Whether a statement sets the program up, and is no example or test of it."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
        return True
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    names = {getattr(called, "id", None) or getattr(called, "attr", None) for called in calls}
    return not isinstance(statement, ast.If) and not names & (own | {"input", "print", "readline"})


def show(value):
    """Numbers stand side by side, and anything else one under the other. A truth value is no answer."""
    if isinstance(value, (str, int, float)):
        if not isinstance(value, bool):
            print(value)
    elif hasattr(value, "__iter__"):
        items = list(value)
        if all(isinstance(item, int) or isinstance(item, str) and len(item) == 1 for item in items):
            print(*(int(item) if isinstance(item, bool) else item for item in items))
        else:
            for item in items:
                show(item)
            print()


def call(source, owner, name, after_main):
    text = sys.stdin.read().strip()
    arguments = ast.literal_eval(f"[{text if ',' in text else ','.join(text.split())}]")
    tree = ast.parse(source, "program")
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    if not after_main:
        tree.body = [statement for statement in tree.body if is_definition(statement, own)]
    names = {"__name__": "__main__"}
    exec(SUPPLIED, names)
    # In a run that is recorded, the trace begins with the call.
    tracer = sys.gettrace()
    sys.settrace(None)
    console, sys.stdout = sys.stdout, io.StringIO()
    try:
        exec(compile(tracer.prepared(tree) if tracer else tree, "program", "exec"), names)
    except (Exception, SystemExit):
        if (owner or name) not in names:
            raise
    finally:
        sys.stdout = console
        sys.settrace(tracer)
    # LeetCode calls these for each n, in one run.
    is_repeated = name in ("solveNQueens", "totalNQueens")
    for given in [[n] for n in arguments] if is_repeated else [arguments]:
        value = found(names, owner, name)(*given)
        value = list(value) if isinstance(value, types.GeneratorType) else value
        print("\n@returned")
        show(value)


def found(names, owner, name):
    function = getattr(names[owner](), name) if owner else names[name]
    if not owner and getattr(function, "__code__", call.__code__).co_varnames[:1] == ("self",):
        methods = {key: one for key, one in names.items() if isinstance(one, types.FunctionType)}
        return getattr(type("Solution", (), methods)(), name)
    return function
