"""Why a student's code ended badly, in words for them or for their marker."""

from __future__ import annotations

import os
import sys
from typing import NamedTuple

from .wire import one_line


class Failure(NamedTuple):
    """`line` is the student's, or 0 if none is to blame."""

    line: int
    message: str
    traceback: str = ""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class NeedsPython(Exception):
    """The code is sound, and this Python is too old for it. lack.go reads these words."""

    def __init__(self, minor: int, feature: str) -> None:
        super().__init__(f"the file needs Python 3.{minor} or later, for {feature}, and this is Python 3.{sys.version_info[1]}")
        self.minor = minor
        self.filename, self.lineno = "", 0  # as a SyntaxError has them


def need_behind(error: BaseException) -> NeedsPython | None:
    """Says whether an error comes only of this Python's age."""
    if isinstance(error, NeedsPython):
        return error
    import traceback  # slow to import, and most runs do without

    from .newer_library import library_need

    frames = traceback.extract_tb(error.__traceback__)
    if not frames:
        return None
    import linecache

    # Python 3.8 may name the first line of a statement that has several.
    first = frames[-1].lineno or 1
    return library_need(error, "".join(linecache.getlines(frames[-1].filename)[first - 1 : first + 2]))


def explain(error: BaseException, filename: str) -> Failure:
    """Blames the innermost of the student's lines, and leaves our own out of the traceback."""
    import traceback

    ours = os.path.dirname(explain.__code__.co_filename), "<frozen importlib"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    line = next((frame.lineno or 0 for frame in reversed(frames) if frame.filename == filename), 0)
    last = traceback.format_exception_only(type(error), error)
    message, elsewhere = next((text for text in last if not text.startswith(" ")), last[-1]).strip(), ""
    if isinstance(error, (SyntaxError, NeedsPython)) and error.filename:
        if error.filename == filename:
            line = error.lineno or 0
        else:
            elsewhere = f" (in {os.path.basename(error.filename)}, line {error.lineno})"
    if type(error).__name__ == "BdbQuit":
        return Failure(line, "the debugger was quit")
    if need := need_behind(error):
        return Failure(line, f"{need}{elsewhere}")
    if isinstance(error, ModuleNotFoundError) and error.name:
        name = error.name.rpartition(".")[2] if error.name.startswith("_above.") else error.name  # see folder.py
        return Failure(line, f"the file needs the module {name}, which is neither beside it nor installed")
    heading = ["Traceback (most recent call last):\n"] if frames else []
    return Failure(line, one_line(message) + elsewhere, "".join(heading + traceback.format_list(frames[-20:]) + last))
