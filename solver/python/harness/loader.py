"""Runs a file's statements, and passes over those that fail. A failure counts only if the function then misses what it was to make."""

from __future__ import annotations

import re
import sys
import types
from typing import Any, Callable, NamedTuple

from .failure import need_behind
from .roles import Role
from .statements import Statement
from .wire import Stopped

# Lines that a file's extras may run between them, and that each may run after that. They are counted, so every machine stops alike.
EXTRA_LINES, FEWEST_LINES = 100_000, 1000
DEEPEST = 1000  # calls, past which a file that has raised Python's own limit could overflow the stack


class TooLong(BaseException):
    def __str__(self) -> str:
        return "it runs for long, and the solver does not need it"


class Setback(NamedTuple):
    statement: Statement
    error: BaseException | None  # None if it was not run


class Loader:
    """Serves one run, and all the student's files in it."""

    def __init__(self) -> None:
        self.setbacks: list[Setback] = []
        self.lines_left = EXTRA_LINES

    def run(self, statement: Statement, role: Role, namespace: dict[str, Any]) -> None:
        try:
            if role is Role.DEMO:
                self.setbacks.append(Setback(statement, None))
            elif isinstance(statement.code, Exception):
                raise statement.code.with_traceback(None)
            elif role is Role.EXTRA and not sys.gettrace():
                self.run_briefly(statement.code, namespace)
            else:
                exec(statement.code, namespace)
        except (Stopped, KeyboardInterrupt):
            raise
        except BaseException as error:
            # A newer Python would have made something else of it, so no mark given here would be the right one.
            if type(error).__name__ == "BdbQuit" or role is Role.NEEDED and need_behind(self.cause_of(error)):
                raise
            self.setbacks.append(Setback(statement, error))

    def run_briefly(self, code: types.CodeType, namespace: dict[str, Any]) -> None:
        depth = 0

        def count(frame: types.FrameType, event: str, value: object) -> Callable[..., Any] | None:
            nonlocal depth
            if frame.f_globals is not namespace:  # a library that is stopped half way may never work again
                return None
            frame.f_trace_opcodes = frame.f_code is code  # Python 3.11 tells of no lines in `while True: pass`
            self.lines_left -= 1
            depth += (event == "call") - (event == "return")
            if self.lines_left < 0 or depth > DEEPEST:
                raise TooLong
            return count

        self.lines_left = max(self.lines_left, FEWEST_LINES)
        sys.settrace(count)
        try:
            exec(code, namespace)
        finally:
            if sys.gettrace() is count:  # and not a debugger
                sys.settrace(None)

    def maker_of(self, name: str, among: list[Setback] | None = None) -> Setback | None:
        """The last of the setbacks that would have bound a name."""
        setbacks = self.setbacks if among is None else among
        return next((s for wanted in (name, "*") for s in reversed(setbacks) if wanted in s.statement.names.bound), None)

    def cause_of(self, error: BaseException) -> BaseException:
        """Follows a missing name back to the failure that left it missing."""
        among = self.setbacks
        while (name := missing_name(error)) and (setback := self.maker_of(name, among)) and setback.error:
            error, among = setback.error, among[: among.index(setback)]
        return error


def missing_name(error: BaseException) -> str:
    if not isinstance(error, (NameError, ImportError, AttributeError)):
        return ""
    match = re.match(r"(?:name|cannot import name|module '[\w.]+' has no attribute) '(\w+)'", str(error))
    return match[1] if match else ""
