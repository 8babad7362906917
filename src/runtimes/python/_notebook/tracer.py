"""Reports the calls, lines and exits of the reader's own functions."""

import ast
import sys
from collections.abc import Callable
from functools import partial
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from opcode import opmap
from types import CodeType, FrameType

from .host import Exit, Host
from .outline import statement_starts, variable_names
from .values import show
from .variables import Reader, fixed_variables, local_variables, pack

type Hook = Callable[[FrameType, str, object], Hook | None]

# A hook runs on top of the reader's stack, yet must not bring a RecursionError any sooner. So it
# lifts the limit by HEADROOM while it works, and the last few calls below the limit go unrecorded.
HEADROOM = 50
MARGIN = 3
# Being written in C, this hook takes no room on the stack. It does nothing.
SILENT: Hook = partial(sys.audit, "untraced call")

RETURN, YIELD, RESUME = opmap["RETURN_VALUE"], opmap["YIELD_VALUE"], opmap["RESUME"]
REBINDING = {op for name, op in opmap.items() if name.startswith(("STORE_FAST", "DELETE_FAST"))}


class Function:
    """What every call of one function has in common."""

    def __init__(self, code: CodeType, starts: dict[int, int]) -> None:
        # Held so that no other code can take its id.
        self.code = code
        self.name = code.co_qualname.rpartition("<locals>.")[2].strip("<>")
        self.line = starts.get(code.co_firstlineno, code.co_firstlineno)
        starred = (code.co_flags & (CO_VARARGS | CO_VARKEYWORDS)).bit_count()
        self.parameters = [*code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]]
        shares = code.co_cellvars or code.co_freevars
        rebinds = shares or not REBINDING.isdisjoint(code.co_code[::2])
        self.fixed_variables = None if rebinds else fixed_variables()


class Tracer:
    def __init__(self, host: Host, tree: ast.Module, file: str) -> None:
        # Looking a method up on a JavaScript object costs as much as calling it.
        self._call, self._line, self._exit = host.call, host.line, host.exit
        self._file = file
        self._starts = statement_starts(tree)
        self._globals = variable_names(tree)
        self._functions: dict[int, Function] = {}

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
        function = self._functions.get(id(code))
        if function is None:
            if code.co_name == "<module>":
                return self._follow(self._top_level_variables, is_call=False)
            # A class body, a generator expression and an annotation are no functions to the reader.
            if not code.co_flags & CO_OPTIMIZED or code.co_name in ("<genexpr>", "__annotate__"):
                return None
            function = self._functions[id(code)] = Function(code, self._starts)

        variables = None
        parameters = function.fixed_variables and function.fixed_variables(frame)
        if parameters is None:
            scope, names = frame.f_locals, function.parameters
            variables = local_variables()
            if scope.keys() == names:
                parameters = variables(frame)
            else:
                parameters = pack((name, scope[name]) for name in names if name in scope)
        self._call(function.line, function.name, parameters)
        return self._follow(variables, is_call=True)

    def _top_level_variables(self, frame: FrameType) -> str:
        # Inside a comprehension, its own variables are all that `f_locals` holds.
        scopes = (frame.f_locals, frame.f_globals)
        return pack(
            (name, scope[name])
            for name in self._globals
            for scope in scopes[: 1 if name in scopes[0] else 2]
            if name in scope
        )

    def _follow(self, variables: Reader | None, is_call: bool) -> Hook:
        """The hook for one frame, until it returns or yields. Fixed variables need no reader."""
        statement = last_line = offset = raised_at = -1

        def hook(frame: FrameType, event: str, argument: object) -> Hook:
            nonlocal statement, last_line, offset, raised_at
            number, instruction = frame.f_lineno, frame.f_lasti
            line = self._starts.get(number) or max(statement, 1)
            if event == "line":
                # Python reports each line of a long statement, but that is one step. It reports
                # the same line twice running, or an earlier instruction, only in a loop.
                is_step = line != statement or number == last_line or instruction <= offset
                statement, last_line, offset = line, number, instruction
                if is_step:
                    text = variables and _with_headroom(variables, frame)
                    if not self._line(line, text):
                        sys.settrace(None)
            elif event == "exception":
                raised_at = instruction
            elif is_call:
                value = None if argument is None else _with_headroom(show, argument)
                text = variables and _with_headroom(variables, frame)
                self._exit(_how_it_left(frame, raised_at), line, value, text)
            return hook

        return hook


def _with_headroom[T](write: Callable[[T], str], subject: T) -> str:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + HEADROOM)
    try:
        return write(subject)
    finally:
        sys.setrecursionlimit(limit)


def _how_it_left(frame: FrameType, raised_at: int) -> Exit:
    """Python reports all three as a return, so the instruction has to tell them apart."""
    instruction = frame.f_code.co_code[frame.f_lasti]
    if instruction == RETURN:
        return "return"
    return "yield" if instruction in (YIELD, RESUME) and raised_at != frame.f_lasti else "throw"
