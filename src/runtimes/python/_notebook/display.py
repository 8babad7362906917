"""Chooses how a cell's last value is shown: the `Display` of `display.ts`."""

import sys
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

type Display = dict[str, object]

CONTAINERS = (list, tuple, dict, set)


class Limits(NamedTuple):
    moves: int
    rows: int
    columns: int
    series: int
    points: int
    text: int


def display(value: object, limits: Limits) -> Display:
    rich = None
    if isinstance(value, list | tuple) and value:
        rich = _moves(value, limits) or _table(value, limits)
    elif isinstance(value, dict) and value:
        rich = _plot(value, limits)
    return rich or {"kind": "text", "text": _shorten(repr(value), limits.text)}


def _moves(items: Sequence[object], limits: Limits) -> Display | None:
    moves = items[: limits.moves]
    if not all(map(_is_move, moves)):
        return None
    return {"kind": "moves", "moves": moves, "more": len(items) > limits.moves}


def _is_move(item: object) -> bool:
    return (
        isinstance(item, dict)
        and item.keys() - {"disk"} == {"from", "to"}
        and all(map(_is_number, item.values()))
    )


def _table(items: Sequence[object], limits: Limits) -> Display | None:
    rows = items[: limits.rows]
    if not all(map(_is_row, rows)):
        return None
    keys = dict.fromkeys(key for row in rows for key in row)
    columns = list(islice(keys, limits.columns))
    return {
        "kind": "table",
        "columns": [_shorten(str(key), limits.text) for key in columns],
        "rows": [[_shorten(str(row.get(key, "")), limits.text) for key in columns] for row in rows],
        "more": len(items) > limits.rows or len(keys) > limits.columns,
    }


def _is_row(item: object) -> bool:
    return isinstance(item, dict) and bool(item) and all(map(_is_flat, item.values()))


def _is_flat(cell: object) -> bool:
    parts = cell if isinstance(cell, list | tuple) else [cell]
    return not any(isinstance(part, CONTAINERS) for part in parts)


def _plot(named: dict[object, object], limits: Limits) -> Display | None:
    if len(named) > limits.series:
        return None
    series = [
        {"name": _shorten(str(name), limits.text), "points": _points(values, limits.points)}
        for name, values in named.items()
    ]
    return {"kind": "plot", "series": series} if all(one["points"] for one in series) else None


def _points(values: object, most: int) -> list[object] | None:
    """A long series is thinned evenly. One point is no series: it is more likely a peg's disks."""
    if not isinstance(values, list | tuple) or len(values) < 2:
        return None
    count = min(len(values), most)
    indices = (round(at * (len(values) - 1) / (count - 1)) for at in range(count))
    points = [(at, values[at]) if _is_number(values[at]) else values[at] for at in indices]
    return points if all(map(_is_point, points)) else None


def _is_point(item: object) -> bool:
    return isinstance(item, list | tuple) and len(item) == 2 and all(map(_is_number, item))


def _is_number(item: object) -> bool:
    """One that JavaScript takes as finite."""
    return type(item) in (int, float) and abs(item) <= sys.float_info.max


def _shorten(text: str, length: int) -> str:
    """The page counts in UTF-16 code units."""
    units = text[: length + 1].encode("utf-16-le", "replace")
    if len(units) <= 2 * length:
        return text
    return units[: 2 * (length - 1)].decode("utf-16-le", "ignore") + "…"
