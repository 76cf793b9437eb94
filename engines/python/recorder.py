"""Writes the trace of a program, as `crates/trace/src/events.rs` lays it out.

Each variable is a word in a memory that exists only in the trace. After a line, those that its code
stores to are written, and each object that it has touched is compared with a copy.
"""

import ast
import builtins
import dis
import io
import sys
import time
from array import array
from collections import deque
from operator import is_not
from types import BuiltinMethodType

from touches import install, keys, stored, touched, with_touches

LINE, CALL, RETURN, WRITE, _, FORGET, PRINT, _, _, OBJECT, SPLICE = range(11)
WRITE_WORD, SPLICE_ONE = 4 << 4 | WRITE, 1 << 4 | SPLICE
ATOM, TEXT, INSTANCE, LIST, TUPLE, SET, QUEUE, MAP = range(8)
KINDS = {list: LIST, bytearray: LIST, array: LIST, tuple: TUPLE, set: SET, frozenset: SET, deque: QUEUE, dict: MAP}
SMALL = 1 << 30
RESULT, GLOBALS, FRAMES = 0, 4, 1 << 20
# The clock and the size of the trace are looked at after so many lines.
LINES_PER_LOOK = 64
# Objects that lie deeper within one another are left out.
DEEPEST = 8
LONGEST_TEXT = 200
MISSING = object()


class Function:
    """What the code of one says about its variables."""

    def __init__(self, code, index, address_of_global):
        self.index, self.code = index, code
        self.is_module = code.co_name == "<module>"
        own = dict.fromkeys(code.co_varnames + code.co_cellvars)
        self.offsets = {name: 4 * at for at, name in enumerate(own)}
        # By line: the names that it stores to, each with its offset or its address if it has one.
        self.locals, self.globals, self.outer = {}, {}, {}
        for op in dis.get_instructions(code):
            names = op.argval if isinstance(op.argval, tuple) else (op.argval,)
            action, _, place = op.opname.partition("_")
            if action not in ("STORE", "DELETE") or place in ("ATTR", "SUBSCR", "SLICE"):
                continue
            for name in names[:1] if "LOAD" in place else names:
                if place == "GLOBAL" or place == "NAME" and self.is_module:
                    self.globals.setdefault(op.line_number, {})[name] = address_of_global(name)
                elif name in self.offsets:
                    self.locals.setdefault(op.line_number, {})[name] = self.offsets[name]
                elif place == "DEREF":
                    self.outer.setdefault(op.line_number, {})[name] = None
        lines = {*self.locals, *self.globals, *self.outer}
        each = self.locals, self.globals, self.outer
        self.stores = {line: [list(one.get(line, {}).items()) for one in each] for line in lines}

    def symbols(self):
        code = self.code
        named = [(name, offset) for name, offset in self.offsets.items() if name.isidentifier()]
        return {
            "name": "" if self.is_module else code.co_name,
            "line": code.co_firstlineno,
            "parameters": min(len(named), code.co_argcount),
            "variables": [variable(name, {"Frame": offset}) for name, offset in named],
            "result": variable("", {"Fixed": RESULT}),
        }


def variable(name, location):
    return {"name": name, "ty": 0, "location": location}


class Objects:
    """The program's objects as the trace has them. They are kept alive, so that no `id` is used twice."""

    def __init__(self, events):
        self.events = events
        # By `id`: the word that stands for it, the object, its kind, and a copy of its items.
        self.known = {}

    def word(self, value, depth=0):
        if type(value) is int and -SMALL <= value < SMALL:
            return 2 * value + 1
        known = self.known.get(id(value))
        return known[0] if known else self.add(value, depth)

    def add(self, value, depth):
        kind, text = kind_of(value), b""
        if kind is None or depth > DEEPEST:
            return 0
        if kind == TEXT:
            text = (value[:LONGEST_TEXT] + "…" * (len(value) > LONGEST_TEXT)).encode(errors="replace")
        elif kind == ATOM:
            text = repr(value).encode()
        number = len(self.known) + 1
        items = items_of(value, kind) if kind > TEXT else None
        self.known[id(value)] = [2 * number, value, kind, items]
        self.events.extend((len(text) << 4 | OBJECT, number, kind))
        self.events.frombytes(padded(text))
        if items:
            self.splice(number, 0, 0, items, depth + 1)
        return 2 * number

    def splice(self, number, start, removed, items, depth=0):
        word = self.word
        words = [word(item, depth) for item in items]
        self.events.extend((len(words) << 4 | SPLICE, number, start, removed, *words))

    def store(self, value, key):
        """Notes `value[key] = …`, also where the item is the one that it was."""
        known = self.known.get(id(value))
        if known and type(value) is list and type(key) is int and len(known[3]) == len(value) > key >= 0:
            item = known[3][key] = value[key]
            if type(item) is list:
                self.compare(item)
            self.events.extend((SPLICE_ONE, known[0] >> 1, key, 1, self.word(item)))
        else:
            self.compare(value)

    def compare(self, value):
        known = self.known.get(id(value.__self__ if type(value) is BuiltinMethodType else value))
        if not known or known[3] is None:
            return
        word, value, kind, old = known
        new = known[3] = items_of(value, kind, old)
        if len(new) < len(old) and new and new[0] is old[1] and not any(map(is_not, new, old[1:])):
            self.splice(word >> 1, 0, 1, ())
            old = old[1:]
        differs = bytes(map(is_not, old, new))
        start = differs.find(1) if 1 in differs else len(differs)
        if len(old) != len(new):
            self.splice(word >> 1, start, len(old) - start, new[start:])
        elif start < len(new):
            end = differs.rfind(1) + 1
            self.splice(word >> 1, start, end - start, new[start:end])
        if kind == INSTANCE:
            # `self.path += [column]` changes the list in place.
            for item in new[1::2]:
                if type(item) is list:
                    self.compare(item)


def kind_of(value):
    kind = KINDS.get(type(value))
    if kind is not None:
        return kind
    if type(value) is str:
        return TEXT
    if value is None or type(value) in (bool, float) or type(value) is int and value.bit_length() < 256:
        return ATOM
    if type(value).__module__ == "queue" and hasattr(value, "queue"):
        return QUEUE
    if type(value).__module__ == "__main__" and type(getattr(value, "__dict__", None)) is dict:
        return INSTANCE
    return next((kind for base, kind in KINDS.items() if isinstance(value, base)), None)


def items_of(value, kind, old=()):
    if kind == MAP or kind == INSTANCE:
        pairs = dict.items(value if kind == MAP else vars(value))
        items = [None] * (2 * len(pairs))
        if pairs:
            items[::2], items[1::2] = zip(*pairs)
        return items
    if kind == SET and old:
        # In the order in which they came, which a set does not keep.
        return [*filter(value.__contains__, old), *value.difference(old)]
    return list(getattr(value, "queue", value))


def padded(data):
    return data + bytes(-len(data) % 4)


class Recorder:
    def __init__(self, scope, name, on_cut):
        self.scope, self.name, self.on_cut = scope, name, on_cut
        self.events = array("i")
        self.objects = Objects(self.events)
        self.functions, self.globals, self.names = {}, {}, set()
        self.defined = set()
        self.is_cut = False
        # Where the events stood when an exception was raised that no line has handled yet.
        self.raised_at = None

    def start(self):
        install()
        self.deadline = time.monotonic() + self.scope["seconds"]
        self.listen_to(sys.stdout)
        plain_open = open
        builtins.open = io.open = lambda *args, **named: self.listen_to(plain_open(*args, **named))
        # The tracer needs a few frames of its own.
        sys.setrecursionlimit(sys.getrecursionlimit() + 2 * DEEPEST)
        tracer = self.tracer()
        tracer.prepared = self.prepared
        sys.settrace(tracer)

    def prepared(self, tree):
        """The tree to compile in place of the program's own."""
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self.names = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        self.defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        return with_touches(tree) if tree.body and tree.body[0].lineno <= self.scope["lastLine"] else tree

    def listen_to(self, file):
        def write(text, plain_write=getattr(file, "write", None)):
            count, data = plain_write(text), text.encode(errors="replace")
            self.events.append(len(data) << 4 | PRINT)
            self.events.frombytes(padded(data))
            return count

        if isinstance(file, io.TextIOWrapper) and file.writable():
            file.write = write
        return file

    def address_of_global(self, name):
        return self.globals.setdefault(name, GLOBALS + 4 * len(self.globals))

    def function(self, code):
        """`None` for the code of a library, a driver or a class, and for what is just part of a line."""
        first = min((line for _, _, line in code.co_lines() if line), default=0)
        is_class = "__qualname__" in code.co_names and "__module__" in code.co_names
        is_inline = code.co_name == "<genexpr>" and self.defined.isdisjoint(code.co_names + code.co_freevars)
        is_own = code.co_filename == self.name and 0 < first <= self.scope["lastLine"]
        is_own = is_own and not is_class and not is_inline
        index = sum(map(bool, self.functions.values()))
        self.functions[code] = Function(code, index, self.address_of_global) if is_own else None
        return self.functions[code]

    def tracer(self):
        """All that a line needs is in local variables, for speed."""
        events, objects, functions = self.events, self.objects, self.functions
        append, extend = events.append, events.extend
        word, compare, store, known = objects.word, objects.compare, objects.store, objects.known
        # That of the call in progress, its frame's address, what its line stores to, and its callers'.
        function, base, stores, callers = None, FRAMES, None, []
        lines_left, most_lines = LINES_PER_LOOK, self.scope["lines"]

        def write(address, value):
            if type(value) is int and -SMALL <= value < SMALL:
                return extend((WRITE_WORD, address, 2 * value + 1))
            # `path += [column]` changes the list in place.
            if id(value) in known:
                compare(value)
            extend((WRITE_WORD, address, 0 if value is MISSING else word(value)))

        def write_touched():
            for value, key in zip(stored.values(), keys.values()):
                store(value, key)
            for value in touched.values():
                compare(value)

        def write_stored(frame):
            own, shared, outer = stores
            for name, offset in own:
                write(base + offset, frame.f_locals.get(name, MISSING))
            for name, address in shared:
                write(address, frame.f_globals.get(name, MISSING))
            for name, _ in outer:
                for owner, start, *_ in reversed(callers):
                    if owner and name in owner.code.co_cellvars:
                        write(start + owner.offsets[name], frame.f_locals.get(name, MISSING))
                        break

        def look():
            nonlocal most_lines
            most_lines -= LINES_PER_LOOK
            if most_lines <= 0 or 4 * len(events) > self.scope["bytes"] or time.monotonic() > self.deadline:
                self.is_cut = True
                self.on_cut()
            return LINES_PER_LOOK

        def on_line(frame, event, result):
            nonlocal function, base, stores, lines_left
            if stores:
                write_stored(frame)
            if stored or touched:
                write_touched()
                stored.clear(), keys.clear(), touched.clear()
            if event == "line":
                self.raised_at, lines_left = None, lines_left - 1 or look()
                line = frame.f_lineno
                append(line << 4)
                stores = function.stores.get(line)
            elif event == "return":
                write(RESULT, result if self.raised_at is None else MISSING)
                append(RETURN)
                function, base, stores, notes = callers.pop()
                if notes:
                    stored.update(notes[0]), keys.update(notes[1]), touched.update(notes[2])
            elif self.raised_at is None:
                self.raised_at = len(events)
            return on_line

        def on_call(frame, event, _):
            nonlocal function, base, stores
            code = frame.f_code
            callee = functions[code] if code in functions else self.function(code)
            if callee is None:
                return None
            notes = None
            # The caller's line may have changed them already, and may do so again after the call.
            if stored or touched:
                notes = dict(stored), dict(keys), dict(touched)
                for value in touched.values():
                    compare(value)
                stored.clear(), keys.clear(), touched.clear()
            callers.append((function, base, stores, notes))
            start = base + 4 * len(function.offsets) if function else base
            is_first, function, base, stores = function is None, callee, start, None
            extend((callee.index << 4 | CALL, base, FORGET, base, 4 * len(callee.offsets)))
            if not callee.is_module:
                offsets = callee.offsets
                for name, value in frame.f_locals.items():
                    if name in offsets:
                        write(base + offsets[name], value)
            if is_first and not callee.is_module:
                # A driver has run the program's definitions unseen.
                for name, value in frame.f_globals.items():
                    if name in self.names:
                        write(self.address_of_global(name), value)
            return on_line

        return on_call

    def finish(self, has_crashed):
        """Gives the symbols, and where the events lie in memory."""
        sys.settrace(None)
        if has_crashed and self.raised_at is not None:
            del self.events[self.raised_at :]
        symbols = {
            "types": [{"size": 4, "shape": "Tagged"}],
            "functions": [one.symbols() for one in self.functions.values() if one],
            "globals": [variable(name, {"Fixed": address}) for name, address in self.globals.items()],
        }
        address, words = self.events.buffer_info()
        return {"symbols": symbols, "address": address, "length": 4 * words, "isCut": self.is_cut}
