"""The page's host of the harness, which is the same that the command line runs."""

from __future__ import annotations

import sys
from typing import Callable

from _lampless.failure import Failure
from _lampless.handin import Handin
from _lampless.wire import Stopped

RECURSION_LIMIT = sys.getrecursionlimit()
STREAMS = sys.stdout, sys.stderr

# The referee, which returns None once it has ended the run.
Send = Callable[[str], str | None]
# A line, a message and a traceback, or None if the code ended well.
Ending = tuple[int, str, str] | None


def run(source: str, search: str, send: Send) -> Ending:
    """Runs the editor's code. `search` is what it is checked as, or "" for a solve(walker)."""
    failure = play(Handin(source, "solver.py", "search" if search else "solve", search), send)
    return failure and (failure.line, failure.message + advice(failure, search), failure.traceback)


def play(handin: Handin, send: Send) -> Failure | None:
    def ask(line: str) -> str:
        reply = send(line)
        if reply is None:
            raise Stopped
        return reply

    try:
        return handin.run(ask)
    finally:
        # The interpreter goes on to the next run.
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.stdout, sys.stderr = STREAMS
        for stream in STREAMS:
            stream.flush()


def advice(failure: Failure, search: str) -> str:
    """Says what to do about a file that was written for the other task, or that needs a second file."""
    if failure.message.startswith("the file needs the module"):
        return ". The page runs one file, with Python's own library: paste in what you use of it, or run lampless solve --script."
    other, task = ("solve", "In the dark") if search else ("search", "Search")
    if failure.message.startswith("the file has no function") and other in vars(sys.modules["solver"]):
        return f". For its {other}, choose “{task}” above the editor."
    return ""


def no_debugger(*args: object, **options: object) -> None:
    print("breakpoint() is passed over here. It works with lampless solve --script.")


sys.breakpointhook = no_debugger
