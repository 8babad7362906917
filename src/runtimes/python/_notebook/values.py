"""Writes a value out for the stepper, at a bounded cost and without running the reader's code.

That rules out `repr`, `isinstance`, attribute access and iteration on anything but an exact
built-in type, since a class or its metaclass can hook each of them.
"""

import math
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from enum import Enum
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType

# A little more than the page keeps of one value.
ROOM = 130
MAX_DEPTH = 4
# Under the lowest limit that `sys.set_int_max_str_digits` allows.
MAX_INT_BITS = 2000

_name_of = vars(type)["__name__"].__get__
_bases_of = vars(type)["__mro__"].__get__
_members_of = vars(type)["__dict__"].__get__
_flags_of = vars(type)["__flags__"].__get__
IMMUTABLE_TYPE = 1 << 8

# By identity, because hashing a class asks its metaclass.
UNCHANGING = {id(kind) for kind in (int, str, bool, float, type(None))}
PLAIN = {id(kind) for kind in (type(None), bool, float, complex, type(...))}
BRACKETS = [(list, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}"), (deque, "[]")]


def are_unchanging(values: Iterable[object]) -> bool:
    return UNCHANGING.issuperset(map(id, map(type, values)))


def show(value: object, depth: int = 0) -> str:
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() <= MAX_INT_BITS else _huge(value)
    if kind is str or kind is bytes or kind is bytearray:
        return repr(value[:ROOM])
    if id(kind) in PLAIN:
        return repr(value)
    if depth == MAX_DEPTH:
        return "…"
    if kind is list:
        return f"[{_items(value, depth)}]"
    return _compound(value, kind, depth)


def _huge(number: int) -> str:
    exponent, fraction = divmod(math.log10(abs(number)), 1)
    return f"≈{'-' * (number < 0)}{10**fraction:.4f}e+{exponent:.0f}"


def _compound(value: object, kind: type, depth: int) -> str:
    name = _name_of(kind)
    if issubclass(kind, Enum):
        member = dict(_fields(value)).get("_name_")
        return f"{name}.{member}" if type(member) is str else f"<{name}>"
    if issubclass(kind, dict):
        pairs = (OrderedDict if issubclass(kind, OrderedDict) else dict).items(value)
        text = _join((f"{show(k, depth + 1)}: {show(v, depth + 1)}" for k, v in pairs))
        return f"{{{text}}}" if kind is dict else f"{name}({{{text}}})"
    for base, (opening, closing) in BRACKETS:
        if not issubclass(kind, base):
            continue
        text = _items(base.__iter__(value), depth)
        if base is tuple and tuple.__len__(value) == 1:
            text += ","
        if kind is tuple or (kind is set and text):
            return opening + text + closing
        return (
            f"{name}({text})" if base is tuple or not text else f"{name}({opening}{text}{closing})"
        )
    if kind is range:
        bounds = (value.start, value.stop, value.step)[: 2 if value.step == 1 else 3]
        return f"range({_items(bounds, depth)})"
    if kind is FunctionType:
        return f"<function {value.__name__}>"
    if issubclass(kind, type):
        return f"<class {_name_of(value)}>"
    if _flags_of(kind) & IMMUTABLE_TYPE:
        return repr(value) if name == "Decimal" else f"<{name}>"
    for base, exact in ((int, int.__int__), (float, float.__float__), (str, str.__str__)):
        if issubclass(kind, base):
            return f"{name}({show(exact(value))})"
    fields = (f"{field}={show(item, depth + 1)}" for field, item in _fields(value))
    return f"{name}({_join(fields)})"


def _fields(value: object) -> Iterator[tuple[str, object]]:
    """An object's stored attributes, read through the interpreter's own descriptors."""
    for base in _bases_of(type(value)):
        members = _members_of(base)
        if type(members.get("__dict__")) is GetSetDescriptorType:
            stored = dict.items(members["__dict__"].__get__(value))
            yield from ((name, item) for name, item in stored if type(name) is str)
        if "__slots__" not in members:
            continue
        for name, member in members.items():
            if type(member) is MemberDescriptorType:
                try:
                    yield name, member.__get__(value)
                except AttributeError:
                    pass  # The slot has not been filled yet.


def _items(items: Iterable[object], depth: int) -> str:
    return _join((show(item, depth + 1) for item in items))


def _join(parts: Iterable[str]) -> str:
    """Stops once the text is past what the page keeps. The page adds the ellipsis."""
    shown, room = [], ROOM
    for part in parts:
        shown.append(part)
        room -= len(part) + 2
        if room < 0:
            break
    return ", ".join(shown)
