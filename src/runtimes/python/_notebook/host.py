"""The page, as Python sees it. `host.ts` is the other side."""

from typing import Literal, Protocol

type Exit = Literal["return", "yield", "throw"]

# Variables travel as one string of names and values in turn. No repr contains this character.
SEPARATOR = "\0"


class Host(Protocol):
    displayLimits: str

    def started(self) -> None: ...
    def display(self, json: str) -> None: ...
    def call(self, line: int, name: str, parameters: str) -> None: ...
    def line(self, line: int, variables: str) -> bool: ...
    def exit(self, how: Exit, line: int, value: str | None, variables: str) -> None: ...
