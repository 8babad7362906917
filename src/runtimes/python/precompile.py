"""Run by the build: bytecode for each module that starting the engine takes from an archive."""

import sys
from importlib import import_module
from importlib._bootstrap_external import _code_to_hash_pyc
from zipimport import zipimporter


def precompile() -> dict[str, bytes]:
    """By path in its archive, where Python prefers it to the source beside it."""
    import_module("_notebook.runner")
    compiled = {}
    for module in list(sys.modules.values()):
        loader = getattr(module, "__loader__", None)
        if not isinstance(loader, zipimporter):
            continue
        source = loader.get_data(module.__file__)
        code = compile(source, module.__file__, "exec", dont_inherit=True)
        path = module.__file__.removeprefix(f"{loader.archive}/")
        # Unchecked, since the source cannot change once the two are in one archive.
        compiled[f"{path}c"] = bytes(_code_to_hash_pyc(code, bytes(8), checked=False))
    return compiled
