"""Runs a program that has crashed, to learn what its traceback does not say. See python.rs.

The last line on stderr is `probe`, a tab, and one of these:

    ended                       with a far deeper recursion allowed, it came to its end
    endless                     even that was not deep enough
    capped                      it stopped far short of that, at the limit on calls through C code
    LIST, INDEX and LENGTH      parted by tabs, for an IndexError
"""

import ast
import contextlib
import os
import runpy
import sys
import threading
import traceback
from types import TracebackType

DEEPEST = 10**6
# To evaluate these again changes nothing.
HARMLESS = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.BinOp, ast.UnaryOp)
HARMLESS_CALLS = ("len", "ord", "int", "abs", "min", "max")


def report(*words: object) -> None:
    os.write(2, "\t".join(map(str, ("\nprobe", *words))).encode() + b"\n")
    os._exit(0)


def is_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in HARMLESS_CALLS
    return isinstance(node, HARMLESS) or not isinstance(node, ast.expr)


def report_bad_index(trace: TracebackType) -> None:
    place = traceback.extract_tb(trace)[-1]
    frame = list(traceback.walk_tb(trace))[-1][0]
    with open(place.filename, "rb") as source:
        nodes = ast.walk(ast.parse(source.read()))
    found = set()
    for node in nodes:
        if not isinstance(node, ast.Subscript) or node.lineno != place.lineno:
            continue
        # From Python 3.11 on, the traceback says which part of the line it was.
        start, end = getattr(place, "colno", None), getattr(place, "end_colno", None)
        is_elsewhere = start is not None and (node.col_offset, node.end_col_offset) != (start, end)
        if is_elsewhere or not all(map(is_harmless, ast.walk(node))):
            continue
        with contextlib.suppress(Exception):
            names = {**frame.f_globals, **frame.f_locals}
            items, index = (eval(ast.unparse(part), names) for part in (node.value, node.slice))
            if not isinstance(items, dict) and not -len(items) <= index < len(items):
                found.add((ast.unparse(node.value), index, len(items)))
    if len(found) == 1:
        report(*found.pop())


def on_exception(error: "BaseException | None") -> None:
    if isinstance(error, RecursionError):
        if sum(1 for _ in traceback.walk_tb(error.__traceback__)) > DEEPEST // 10:
            report("endless")
        is_capped = sys.implementation.name == "cpython" and sys.version_info >= (3, 12)
        report("capped" if is_capped else "unknown")
    if isinstance(error, IndexError) and error.__traceback__:
        report_bad_index(error.__traceback__)
    report("ended")


def main() -> None:
    sys.setrecursionlimit(DEEPEST)
    vars(sys).update(setrecursionlimit=lambda limit: None)
    threading.excepthook = lambda failure: on_exception(failure.exc_value)
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except BaseException as error:  # noqa: BLE001
        on_exception(error)
    report("ended")


main()
