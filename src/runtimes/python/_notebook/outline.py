"""What the tracer needs to know of the source, read from its syntax tree."""

import ast


def statement_starts(tree: ast.Module) -> dict[int, int]:
    """For each line, the first line of the innermost statement that it belongs to."""
    starts = {}
    # The walk meets outer statements first, so inner ones have the last word.
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            first = min([node, *getattr(node, "decorator_list", [])], key=lambda part: part.lineno)
            starts |= dict.fromkeys(range(first.lineno, node.end_lineno + 1), node.lineno)
        elif isinstance(node, ast.match_case):
            starts[node.pattern.lineno] = node.pattern.lineno
    return starts


def variable_names(tree: ast.Module) -> list[str]:
    """The names that the source assigns to, in order of appearance."""
    stores = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    ]
    stores.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in stores))


def rebound_names(tree: ast.Module) -> set[str]:
    """The names that a function may assign to, though they belong to a call that waits for it."""
    statements = (node for node in ast.walk(tree) if isinstance(node, ast.Global | ast.Nonlocal))
    return {name for statement in statements for name in statement.names}
