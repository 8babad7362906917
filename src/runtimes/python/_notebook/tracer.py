"""Reports the calls, lines and exits of the reader's own functions."""

import ast
import sys
from collections.abc import Callable, Iterable
from functools import partial
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from opcode import opmap
from operator import is_
from types import CodeType, FrameType, FunctionType

from .host import SEPARATOR, Exit, Host
from .outline import statement_starts, variable_names
from .values import show

type Hook = Callable[[FrameType, str, object], Hook | None]

# A hook runs on top of the reader's stack, yet must not bring a RecursionError any sooner. So it
# lifts the limit by HEADROOM while it works, and the last few calls below the limit go unrecorded.
HEADROOM = 50
MARGIN = 3
# Being written in C, this hook takes no room on the stack. It does nothing.
SILENT: Hook = partial(sys.audit, "untraced call")

# By identity, because hashing a class asks its metaclass.
UNCHANGING = {id(kind) for kind in (int, str, bool, float, type(None))}

RETURN, YIELD, RESUME = opmap["RETURN_VALUE"], opmap["YIELD_VALUE"], opmap["RESUME"]


class Tracer:
    def __init__(self, host: Host, tree: ast.Module, file: str) -> None:
        # Looking a method up on a JavaScript object costs as much as calling it.
        self._call, self._line, self._exit = host.call, host.line, host.exit
        self._file = file
        self._starts = statement_starts(tree)
        self._globals = variable_names(tree)

    def on_call(self, frame: FrameType, event: str, argument: object) -> Hook | None:
        limit = sys.getrecursionlimit()
        try:
            # Python refuses a limit that the stack has reached already.
            sys.setrecursionlimit(limit - MARGIN)
        except RecursionError:
            sys.settrace(SILENT)
            return self._resume_on_return
        sys.setrecursionlimit(limit + HEADROOM)
        try:
            return self._enter(frame) if frame.f_code.co_filename == self._file else None
        finally:
            sys.setrecursionlimit(limit)

    def _resume_on_return(self, frame: FrameType, event: str, argument: object) -> Hook:
        if event == "return":
            sys.settrace(self.on_call)
        return self._resume_on_return

    def _enter(self, frame: FrameType) -> Hook | None:
        code = frame.f_code
        if code.co_name == "<module>":
            return self._follow(self._top_level_variables, is_call=False)
        # A class body, a generator expression and an annotation are not functions to the reader.
        if not code.co_flags & CO_OPTIMIZED or code.co_name in ("<genexpr>", "__annotate__"):
            return None
        name = code.co_qualname.rpartition("<locals>.")[2].strip("<>")
        values, names, variables = frame.f_locals, _parameters(code), _local_variables()
        if tuple(values.keys()) == names:
            parameters = variables(frame)
        else:
            parameters = _pack((name, values[name]) for name in names if name in values)
        self._call(self._starts.get(code.co_firstlineno, code.co_firstlineno), name, parameters)
        return self._follow(variables, is_call=True)

    def _top_level_variables(self, frame: FrameType) -> str:
        # Inside a comprehension, its own variables are all that `f_locals` holds.
        scopes = (frame.f_locals, frame.f_globals)
        return _pack(
            (name, scope[name])
            for name in self._globals
            for scope in scopes[: 1 if name in scopes[0] else 2]
            if name in scope
        )

    def _follow(self, variables: Callable[[FrameType], str], is_call: bool) -> Hook:
        """The hook for one frame, until it returns or yields."""
        statement = last_line = offset = raised_at = -1

        def hook(frame: FrameType, event: str, argument: object) -> Hook:
            nonlocal statement, last_line, offset, raised_at
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(limit + HEADROOM)
            try:
                line = self._starts.get(frame.f_lineno, max(statement, 1))
                if event == "line":
                    # Python reports each line of a long statement, but that is one step. It reports
                    # the same line twice running, or an earlier instruction, only in a loop.
                    looped = frame.f_lineno == last_line or frame.f_lasti <= offset
                    is_step = looped or line != statement
                    statement, last_line, offset = line, frame.f_lineno, frame.f_lasti
                    if is_step and not self._line(line, variables(frame)):
                        sys.settrace(None)
                elif event == "exception":
                    raised_at = frame.f_lasti
                elif is_call:
                    value = None if argument is None else show(argument)
                    self._exit(_how_it_left(frame, raised_at), line, value, variables(frame))
            finally:
                sys.setrecursionlimit(limit)
            return hook

        return hook


def _how_it_left(frame: FrameType, raised_at: int) -> Exit:
    """Python reports all three as a return, so the instruction has to tell them apart."""
    instruction = frame.f_code.co_code[frame.f_lasti]
    if instruction == RETURN:
        return "return"
    return "yield" if instruction in (YIELD, RESUME) and raised_at != frame.f_lasti else "throw"


def _parameters(code: CodeType) -> tuple[str, ...]:
    starred = (code.co_flags & (CO_VARARGS | CO_VARKEYWORDS)).bit_count()
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def _local_variables() -> Callable[[FrameType], str]:
    """Packs one frame's variables. The very same numbers and strings need no second look."""
    known_names, known_values, text = None, [], ""

    def variables(frame: FrameType) -> str:
        nonlocal known_names, known_values, text
        scope = frame.f_locals
        names, values = scope.keys(), scope.values()
        if names != known_names or not all(map(is_, values, known_values)):
            text = _pack(scope.items())
            is_fixed = UNCHANGING.issuperset(map(id, map(type, values)))
            known_names, known_values = (names, values) if is_fixed else (None, [])
        return text

    return variables


def _pack(variables: Iterable[tuple[str, object]]) -> str:
    """A nested `def`, and the `__class__` that `super()` needs, are not variables to the reader."""
    parts = []
    for name, value in variables:
        if name != "__class__" and not (type(value) is FunctionType and value.__name__ == name):
            parts += name, show(value)
    return SEPARATOR.join(parts)
