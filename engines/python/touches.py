"""Has a program name each object that it is about to change, which `sys.settrace` does not tell.

`a[i] = v` becomes `stored(a)[keys(i)] = v`, and `q.pop()` becomes `touched(q).pop()`. Each of those is
a `setdefault` under a new key, since a function in Python would itself be traced.
"""

import ast
import builtins

stored, keys, touched = {}, {}, {}
NOTES = {"<stored>": stored, "<keys>": keys, "<touched>": touched}
# These change none of their arguments.
PURE = set("abs all any enumerate int len list max min print range sorted str sum tuple zip".split())


def install():
    vars(builtins).update({name: notes.setdefault for name, notes in NOTES.items()})
    vars(builtins)["<new>"] = object


def noted(name, node):
    key = ast.Call(ast.Name("<new>", ast.Load()), [], [])
    call = ast.Call(ast.Name(name, ast.Load()), [key, node], [])
    return ast.fix_missing_locations(ast.copy_location(call, node))


def is_place(node):
    return isinstance(node, (ast.Name, ast.Attribute, ast.Subscript))


class Touches(ast.NodeTransformer):
    def __init__(self, tree):
        # The program's own functions are traced anyway.
        own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self.harmless = PURE | own | {"super"}

    def visit_Subscript(self, node):
        self.generic_visit(node)
        is_simple = not any(isinstance(part, (ast.Slice, ast.Starred)) for part in ast.walk(node.slice))
        if isinstance(node.ctx, ast.Store) and is_simple:
            node.value, node.slice = noted("<stored>", node.value), noted("<keys>", node.slice)
        elif not isinstance(node.ctx, ast.Load):
            node.value = noted("<touched>", node.value)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = noted("<touched>", node.value)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        called = node.func
        name = getattr(called, "id", None) or getattr(called, "attr", None)
        if isinstance(called, ast.Attribute):
            called.value = noted("<touched>", called.value)
        elif name not in self.harmless:
            # It may be a method, as in `push = queue.append`.
            node.func = noted("<touched>", called)
        if name not in self.harmless and node.args and is_place(node.args[0]):
            node.args[0] = noted("<touched>", node.args[0])
        return node


def with_touches(tree):
    return Touches(tree).visit(tree)
