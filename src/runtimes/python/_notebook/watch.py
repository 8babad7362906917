"""The values that open calls hold, read again at each step in case a deeper call changed them."""

from collections.abc import Mapping
from types import FrameType

from .host import Host
from .sketch import Sketch, sketch
from .values import UNCHANGING, show

GONE = object()


class Held:
    """Knows where a value is and not the value, which must die when it would in a plain run."""

    def __init__(self, key: int, scope: Mapping[str, object], name: str, value: object) -> None:
        self.key, self.name = key, name
        self.identity, self.text = id(value), show(value)
        self._scope = scope
        self._sketch: Sketch | None = None

    def has_changed(self) -> bool:
        value = self._scope.get(self.name, GONE)
        self.identity = id(value)
        if value is GONE or (self._sketch and self._sketch.fits(value)):
            return False
        before, self.text, self._sketch = self.text, show(value), sketch(value)
        return self.text != before


class Watch:
    def __init__(self, host: Host, rebound: set[str]) -> None:
        # By key, so the outermost call's come first.
        self.held: list[Held] = []
        self.rebound = rebound
        self.update_count = 0
        self._watched: list[Held] = []
        self._update = host.update
        self._at_each_end, self._most_held = host.watchedAtEachEnd, host.mostHeld

    def look(self, first_key: int) -> None:
        """Reports what has changed for the waiting calls, and forgets the keys from the first."""
        held, end = self.held, self._at_each_end
        del held[first_key:]
        if first_key > self._most_held:
            self._watched = []
        else:
            self._watched = held[:end] + held[-end:] if first_key > 2 * end else held[:]
        for entry in self._watched:
            if entry.has_changed():
                self.update_count += 1
                self._update(entry.key, entry.text)

    def release(self, first_key: int) -> None:
        del self.held[first_key:]
        self._watched = []

    def hold(self, frame: FrameType, name: str, value: object) -> Held | None:
        """One of the innermost call's variables, after `look`, if a deeper call could change it."""
        is_rebound = name in self.rebound
        if not is_rebound and id(type(value)) in UNCHANGING:
            return None
        for entry in reversed(self._watched):
            if entry.identity != id(value):
                continue
            # A name that can be rebound is followed as a variable, and any other as an object.
            if is_rebound:
                if entry.name == name and name in frame.f_code.co_freevars:
                    return entry
            elif entry.name not in self.rebound:
                return entry
        scope = frame.f_locals if name in frame.f_locals else frame.f_globals
        self.held.append(Held(len(self.held), scope, name, value))
        return self.held[-1]
