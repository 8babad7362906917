"""A frame's variables, packed into the one string that crosses to the page."""

from collections.abc import Callable, Iterable
from operator import is_
from types import FrameType, FunctionType

from .host import SEPARATOR
from .values import are_unchanging, show
from .watch import Watch

type Reader = Callable[[FrameType], str | None]

MOST_REMEMBERED = 256


def fixed_variables() -> Reader:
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
            known[key] = pack(frame, scope.items()), values
        return known[key][0]

    return variables


def local_variables(watch: Watch, first_key: int) -> Reader:
    """Packs one frame's variables. The very same values need no second look, if none has changed.

    That is known of numbers and strings, and of objects that a waiting call holds.
    """
    known_names, known_values, known_updates, text = None, [], 0, ""

    def variables(frame: FrameType) -> str:
        nonlocal known_names, known_values, known_updates, text
        watch.look(first_key)
        scope = frame.f_locals
        names, values = scope.keys(), scope.values()
        is_known = names == known_names and watch.update_count == known_updates
        if not (is_known and all(map(is_, values, known_values))):
            text = pack(frame, scope.items(), watch)
            can_keep = len(watch.held) == first_key and watch.rebound.isdisjoint(names)
            known_names, known_values = (names, values) if can_keep else (None, [])
            known_updates = watch.update_count
        return text

    return variables


def pack(
    frame: FrameType, variables: Iterable[tuple[str, object]], watch: Watch | None = None
) -> str:
    """A nested `def`, and the `__class__` that `super()` needs, are not variables to the reader."""
    parts = []
    for name, value in variables:
        if name != "__class__" and not (type(value) is FunctionType and value.__name__ == name):
            held = watch and watch.hold(frame, name, value)
            parts += (name, held.text, str(held.key)) if held else (name, show(value), "")
    return SEPARATOR.join(parts)
