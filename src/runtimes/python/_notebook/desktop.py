"""Makes Pyodide behave as Python does on a desktop, where a student would notice the difference."""

import asyncio
import atexit
import functools
import gc
import importlib.util
import io
import os
import sys
import time
import zipimport
from collections.abc import Iterator
from contextlib import contextmanager, suppress


def imitate() -> None:
    _cache_in_python()
    _block_in_asyncio()
    # Modules are imported afresh by every clean run, but need compiling only once.
    zipimport._compile_source = functools.cache(zipimport._compile_source)
    atexit._clear()
    # Collecting after a run then looks only at the reader's objects.
    gc.freeze()


def _cache_in_python() -> None:
    """The C version of `functools.cache` fills the browser's stack about 400 calls down."""
    spec = importlib.util.find_spec("functools")
    pure = importlib.util.module_from_spec(spec)
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = None
    spec.loader.exec_module(pure)
    sys.modules["_functools"] = accelerator
    functools._lru_cache_wrapper = pure._lru_cache_wrapper


class _SleepingLoop(asyncio.BaseEventLoop):
    """With no sockets to watch, waiting for events is only sleeping until the next timer."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> None:
        time.sleep(1 if timeout is None else timeout)

    def _process_events(self, events: None) -> None:
        pass


def _block_in_asyncio() -> None:
    """Pyodide's own loop is the browser's, which cannot turn until the program has ended."""

    class Policy(asyncio.events._BaseDefaultEventLoopPolicy):
        _loop_factory = _SleepingLoop

    asyncio._set_running_loop(None)
    asyncio.events._set_event_loop_policy(Policy())
    asyncio.run = asyncio.runners.run
    time.sleep = time.sleep.__wrapped__


@contextmanager
def standard_streams() -> Iterator[None]:
    """Opens all three afresh, since the last program may have closed or replaced them."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        with suppress(OSError):
            os.close(number)
        # The lowest free descriptor is the one just closed.
        os.open(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)

    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = _unbuffered(1, errors="strict")
    sys.stderr = sys.__stderr__ = _unbuffered(2, errors="backslashreplace")
    try:
        yield
    finally:
        flush_output()


def flush_output() -> None:
    """The program may have put a buffered stream, or anything at all, in place of ours."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):
            stream.flush()


def _unbuffered(descriptor: int, errors: str) -> io.TextIOWrapper:
    """A program that hangs is killed, and whatever waited in a buffer would be lost."""
    raw = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(raw, encoding="utf-8", errors=errors, write_through=True)
