"""Runs a learner's program as `python program.py` would, and writes down how it has ended."""

import ast
import atexit
import gc
import io
import json
import linecache
import os
import re
import sys
import traceback
import types

from recorder import Recorder

NAME = "program"


def settle():
    """Runs once, before the memory is kept for every program to start from."""
    for name in list(sys.modules):
        if name.partition(".")[0] in ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"):
            del sys.modules[name]
    sys.meta_path[:] = [one for one in sys.meta_path if "pyodide" not in type(one).__module__]
    sys.path[:] = [path for path in sys.path if path.endswith(".zip")]
    # A program may have modules of these names in mind.
    del sys.modules["recorder"], sys.modules["touches"]
    sys.argv[:] = [NAME]
    # HackerRank's programs write their answer there.
    os.environ["OUTPUT_PATH"] = "/dev/stdout"


def prepare():
    """Runs once for a program. Its imports are made here, since each run would compile them anew."""
    global source
    with open("/engine/source", encoding="utf-8") as file:
        source = file.read()
    # A driver has the program in a string, so this goes by the text.
    found = re.findall(r"(?:import|from) +([\w., ]+)", source)
    names = {name for words in found for name in re.findall(r"[\w.]+", words)}
    for name in names & sys.stdlib_module_names - {"this", "antigravity", "idlelib"}:
        try:
            __import__(name)
        except Exception:
            pass
    gc.collect()
    gc.freeze()


def described(error):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == NAME]
    stop = {"kind": "crash", "line": lines[-1] if lines else None}
    if isinstance(error, MemoryError):
        return stop | {"kind": "memory"}
    if isinstance(error, RecursionError):
        return stop | {"kind": "memory", "fault": "stack-overflow"}
    if isinstance(error, SyntaxError) and error.filename == NAME:
        detail = f"{type(error).__name__}: {error.msg}"
        return {"kind": "compile", "line": error.lineno, "detail": detail}
    return stop | {"detail": f"{type(error).__name__}: {error}".splitlines()[0][:300]}


def write_down(stop, recorder, dumps=json.dumps, open=open):
    trace = recorder and recorder.finish(has_crashed=bool(stop) and stop.get("fault") != "exit-code")
    with open("/engine/.ending", "w", encoding="utf-8") as file:
        file.write(dumps({"stop": stop, "trace": trace}))


def new_recorder():
    """`None` unless the run is to be recorded."""

    def cut():
        write_down(None, recorder)
        os._exit(0)

    with open("/engine/scope", encoding="utf-8") as file:
        scope = json.load(file)
    recorder = scope and Recorder(scope, NAME, cut)
    return recorder


def run():
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    # Line by line, as on a terminal, so that a program that hangs has shown how far it has come.
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    main.__file__ = NAME
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    atexit._clear()
    stop, recorder = None, new_recorder()
    try:
        program = recorder.prepared(ast.parse(source, NAME)) if recorder else source
        code = compile(program, NAME, "exec", dont_inherit=True)
        if recorder:
            recorder.start()
        exec(code, vars(main))
    except SystemExit as ending:
        if ending.code not in (None, 0):
            stop = {"kind": "crash", "fault": "exit-code", "detail": str(ending.code)[:300]}
    except BaseException as error:
        stop = described(error)
    sys.settrace(None)
    atexit._run_exitfuncs()
    # Python writes out the files that a program has left open.
    for file in [one for one in gc.get_objects() if issubclass(type(one), io.IOBase)]:
        try:
            file.flush()
        except Exception:
            pass
    write_down(stop, recorder)
