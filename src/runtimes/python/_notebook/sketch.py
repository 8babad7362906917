"""Tells that plain data is as it was, for much less than the cost of writing it out again."""

from itertools import islice
from operator import is_

from .values import ROOM, UNCHANGING, are_unchanging

# An item and its comma take three characters, so no later item is ever shown.
SHOWN_ITEMS = ROOM // 3 + 1
MOST_CONTAINERS = 64
CONTAINERS = {id(kind) for kind in (list, tuple, set, dict)}

type Container = list[object] | tuple[object, ...] | set[object] | dict[object, object]


def _contents(container: Container) -> list[object]:
    if type(container) is list:
        return container[:SHOWN_ITEMS]
    values = container.values() if type(container) is dict else ()
    return [*islice(container, SHOWN_ITEMS), *islice(values, SHOWN_ITEMS)]


class Sketch:
    """A value, and the very items that each container within it had."""

    def __init__(self, value: object, parts: list[tuple[Container, list[object]]]) -> None:
        self._value, self._parts = value, parts

    def fits(self, value: object) -> bool:
        if value is not self._value:
            return False
        for container, items in self._parts:
            now = _contents(container)
            if len(now) != len(items) or not all(map(is_, now, items)):
                return False
        return True


def sketch(value: object) -> Sketch | None:
    """None for any other kind of object, since holding it could put off its `__del__`."""
    parts, pending = [], [value]
    while pending:
        item = pending.pop()
        kind = type(item)
        if id(kind) in UNCHANGING:
            continue
        if id(kind) not in CONTAINERS or len(parts) == MOST_CONTAINERS:
            return None
        items = _contents(item)
        if not are_unchanging(items):
            pending += items
        elif kind is tuple:
            continue
        parts.append((item, items))
    return Sketch(value, parts)
