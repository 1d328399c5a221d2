"""Runs the program that is its argument many times, each time in a fork. See server.rs."""

import atexit
import builtins
import gc
import os
import sys
import types

# Modules that are slow to import, and that are the same in a fork.
SHARED = (
    "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq "
    "itertools math numpy operator pprint queue random re sortedcontainers statistics string "
    "threading typing"
)


def import_early(code: types.CodeType, folder: str) -> None:
    for name in SHARED.split():
        if name in code.co_names and not os.path.exists(os.path.join(folder, name + ".py")):
            try:
                __import__(name)
            except ImportError:
                pass


def serve() -> "list[str]":
    """Returns only in a fork, with that fork's arguments."""
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb", buffering=0) as replies:
        for request in requests:
            pid = os.fork()
            try:
                # Both sides do this, so that it is done before either goes on.
                os.setpgid(pid, pid)
            except OSError:
                pass
            if pid == 0:
                return [os.fsdecode(argument) for argument in request.split(b"\0")[:-1]]
            replies.write(b"%d\n" % pid)
            _, status, usage = os.wait4(pid, 0)
            replies.write(b"%d %d\n" % (status, (usage.ru_utime + usage.ru_stime) * 1000))
    os._exit(0)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def run(code: types.CodeType, main: types.ModuleType) -> int:
    """Does what the interpreter does with a program, but for taking itself apart."""
    status = 0
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException as error:  # noqa: BLE001
        # The first frame is this one.
        trace = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    # The program's own streams need its names, which go next.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    # A file that the program has left open is written when its last name goes.
    vars(main).clear()
    gc.collect()
    flush()
    return status


def start(path: str) -> None:
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    with open(path, "rb") as source:
        code = compile(source.read(), os.path.abspath(path), "exec")
    import_early(code, sys.path[0])
    main = types.ModuleType("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    sys.modules["__warm__"], sys.modules["__main__"] = sys.modules["__main__"], main
    if hasattr(gc, "freeze"):
        # Otherwise the collector touches every page, and each fork copies them all.
        gc.freeze()

    modes = {"../in": os.O_RDONLY, "../out": os.O_WRONLY, "../err": os.O_WRONLY | os.O_APPEND}
    files = [os.open(stream, mode) for stream, mode in modes.items()]
    sys.argv[:] = [path, *serve()]
    status = 1
    try:
        for number, opened in enumerate(files):
            os.lseek(opened, 0, os.SEEK_SET)
            os.dup2(opened, number)
            os.close(opened)
        status = run(code, main)
    finally:
        os._exit(status & 0xFF)


start(sys.argv[1])
