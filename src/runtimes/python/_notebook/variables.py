"""A frame's variables, packed into the one string that crosses to the page."""

from collections.abc import Callable, Iterable
from operator import is_
from types import FrameType, FunctionType

from .host import SEPARATOR
from .values import show

type Reader = Callable[[FrameType], str]

# By identity, because hashing a class asks its metaclass.
UNCHANGING = {id(kind) for kind in (int, str, bool, float, type(None))}
MOST_REMEMBERED = 256


def are_unchanging(values: Iterable[object]) -> bool:
    return UNCHANGING.issuperset(map(id, map(type, values)))


def fixed_variables() -> Callable[[FrameType], str | None]:
    """For a function that rebinds nothing: packs a call's variables if none of them can change.

    A recursion passes the very same few numbers and strings again and again.
    """
    # The values are held so that nothing else can take their ids.
    known: dict[tuple[int, ...], tuple[str, list[object]]] = {}

    def variables(frame: FrameType) -> str | None:
        scope = frame.f_locals
        values = scope.values()
        key = tuple(map(id, values))
        if key not in known:
            if not are_unchanging(values):
                return None
            if len(known) == MOST_REMEMBERED:
                known.clear()
            known[key] = pack(scope.items()), values
        return known[key][0]

    return variables


def local_variables() -> Reader:
    """Packs one frame's variables. The very same numbers and strings need no second look."""
    known_names, known_values, text = None, [], ""

    def variables(frame: FrameType) -> str:
        nonlocal known_names, known_values, text
        scope = frame.f_locals
        names, values = scope.keys(), scope.values()
        if names != known_names or not all(map(is_, values, known_values)):
            text = pack(scope.items())
            known_names, known_values = (names, values) if are_unchanging(values) else (None, [])
        return text

    return variables


def pack(variables: Iterable[tuple[str, object]]) -> str:
    """A nested `def`, and the `__class__` that `super()` needs, are not variables to the reader."""
    parts = []
    for name, value in variables:
        if name != "__class__" and not (type(value) is FunctionType and value.__name__ == name):
            parts += name, show(value)
    return SEPARATOR.join(parts)
