"""Runs a hand-in as process.py does for `lampless grade`. Where that forks, the worker puts Python's memory back."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
import types
from typing import Callable

from _lampless.handin import open_handin
from _lampless.wire import Stopped, line_in

# The referee, which returns None once the run is over.
Send = Callable[[str], str | None]
# Is told a line of the student's, or 0, and the message and the traceback of what went wrong there.
Blame = Callable[[int, str, str], None]


def prepare(path: str, search: str, own_first: bool) -> Callable[[Send, Blame], None]:
    """Compiles a hand-in, and returns what makes a run of it. `search` is "" for a blind solver."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True, errors="backslashreplace")
    sys.argv, sys.breakpointhook = [path], lambda *args, **options: None
    sys.path[:] = filter(None, sys.path)  # or a student's queue.py would always come first
    if own_first:  # Pyodide has imported much that a new process has not
        for name in os.listdir(os.path.dirname(path)):
            sys.modules.pop(name.removesuffix(".py"), None)
    handin = open_handin(path, "search" if search else "solve", search, own_first)
    handin.import_ahead()
    gc.freeze()

    def run(send: Send, blame: Blame) -> None:
        def ask(line: str) -> str:
            reply = send(line)
            if reply is None:
                raise Stopped
            return reply

        def interrupted(_: int, frame: types.FrameType | None) -> None:
            blame(line_in(path, frame), "", "")
            raise Stopped

        signal.signal(signal.SIGINT, interrupted)
        if failure := handin.run(ask):
            blame(*failure)

    return run
