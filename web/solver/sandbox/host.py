"""The page's host of student.py, which is the same file that the command line runs."""

import sys
from typing import Callable

import student

RECURSION_LIMIT = sys.getrecursionlimit()
STREAMS = sys.stdout, sys.stderr


def run(source: str, entry: str, send: Callable[[str], str | None]) -> tuple[int, str, str] | None:
    """`entry` is "search" or "solve". `send` is the referee, which returns None once it has ended the run."""

    def ask(line: str) -> str:
        reply = send(line)
        if reply is None:
            raise student.Stopped
        return reply

    try:
        failure = student.run_source(source, ask, entry=entry)
        return failure and (failure.line, failure.message + advice(failure, entry), failure.traceback)
    finally:
        # The interpreter goes on to the next run.
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.stdout, sys.stderr = STREAMS
        for stream in STREAMS:
            stream.flush()


def advice(failure: student.Failure, entry: str) -> str:
    """Points to the other task, for a file that was written for it."""
    names = vars(sys.modules["solver"])
    other, task = ("solve", "In the dark") if entry == "search" else ("search", "Search")
    if failure.line or entry in names or other not in names:
        return ""
    return f". For its {other}, choose “{task}” above the editor."


def no_debugger(*args: object, **options: object) -> None:
    print("breakpoint() is passed over here. It works with lampless solve --script.")


sys.breakpointhook = no_debugger
