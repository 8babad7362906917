"""Runs a reader's program inside Pyodide. `runner.run` is the way in."""
