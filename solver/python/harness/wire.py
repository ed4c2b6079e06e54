"""The line protocol of docs/writing-solvers.md.

All that the harness needs of its host is `ask`, which sends one line and returns the reply, or "" for a command that has none.
"""

from __future__ import annotations

import operator
import sys
import types
from typing import Any, Callable, Tuple

Ask = Callable[[str], str]
Place = Tuple[int, ...]

SILENT = ("sourceLine ", "sourceText ", "setReason ", "setText ", "setEstimate ", "setPlan ", "failWith ")  # with no reply
LONGEST_SOURCE = 200_000  # characters that a trace is given, so that escaped they fit a line


class Stopped(BaseException):
    """What `ask` may raise once the referee has ended the run. `except Exception` lets it pass."""


class Referee:
    """The protocol, with the student's line sent ahead of each step."""

    def __init__(self, ask: Ask, filename: str) -> None:
        self.ask = ask
        self.filename = filename
        self.line = 0

    def numbers(self, command: str) -> tuple[int, ...]:
        return tuple(map(int, self.ask(command).split()))

    def note_line(self) -> None:
        line = line_in(self.filename, sys._getframe(2))
        if line != self.line:
            self.line = line
            self.ask(f"sourceLine {line}")


def number(text: str) -> float:
    """A cost, which is an int unless it has a fraction. Sums of costs are exact."""
    return int(text) if text.isdigit() else float(text)


def priced(reply: str, axes: int) -> list[tuple[Place, float]]:
    """Reads a count, and then places with their costs."""
    parts = reply.split()
    return [(tuple(map(int, parts[i : i + axes])), number(parts[i + axes])) for i in range(1, len(parts), axes + 1)]


def line_in(filename: str, frame: types.FrameType | None) -> int:
    """The innermost line of a file that is running, from a frame outwards, or 0."""
    while frame and frame.f_code.co_filename != filename:
        frame = frame.f_back
    return (frame.f_lineno or 0) if frame else 0


def as_place(place: Any, axes: int, rule: str) -> Place:
    """What a student gave, as a tuple of plain ints. `rule` begins the complaint if it is no place."""
    try:
        parts = [int(operator.index(part)) for part in place]  # before Python 3.10, index leaves a bool or an IntEnum as it is
    except TypeError:
        parts = []
    if len(parts) != axes or any(abs(part) >= 2**30 for part in parts):
        raise TypeError(f"{rule} a place such as {(1, 2, 3)[:axes]}, not {brief(place)}")
    return tuple(parts)


def spell(place: Any, axes: int, rule: str) -> str:
    """`as_place`, as the protocol writes it."""
    return " ".join(map(str, as_place(place, axes, rule)))


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 60 else text[:60] + "…"


def one_line(text: object) -> str:
    return " ".join(str(text)[:300].splitlines()).encode(errors="replace").decode()


def send_source(ask: Ask, source: str) -> None:
    if 0 < len(source) <= LONGEST_SOURCE:
        escapes = {ord("\\"): "\\\\", ord('"'): '\\"', ord("\n"): "\\n", ord("\r"): "\\r"}
        ask(f'sourceText "{source.translate(escapes)}"')
