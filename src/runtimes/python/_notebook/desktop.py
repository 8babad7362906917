"""Makes Pyodide behave as Python does on a desktop, where a student would notice the difference."""

import asyncio
import atexit
import functools
import gc
import importlib.util
import sys
import time
import zipimport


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
