"""Runs a student's file as a process of its own, for `lampless --script` and `lampless grade`.

The protocol takes over the real standard input and output. What the student prints goes to standard
error, and what they read comes by way of the referee, which stops its clock meanwhile.
"""

from __future__ import annotations

import _thread
import gc
import io
import os
import sys
import time
from typing import Any, NoReturn

from .failure import Failure
from .handin import Handin, open_handin
from .wire import SILENT, line_in

SAMPLE_EVERY = 0.2  # seconds between looks at which line is running
IMPORTER = "<frozen importlib._bootstrap>"  # is among the frames while a module is imported
MOST_PRINTED = 1 << 20  # bytes of each stream that one of many runs passes on
RUN_OVER = 75  # the exit status of a fork whose end the referee knows of
HALT = b"halt\n"  # is sent in place of a reply once the referee has ended a run
NEXT_RUN = b"nextRun "  # and its seconds


class Pipe:
    """The line protocol, on what were standard input and output."""

    def __init__(self) -> None:
        self.replies, self.commands = open(os.dup(0), "rb"), open(os.dup(1), "wb")
        self.writing = _thread.allocate_lock()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, command: str) -> None:
        with self.writing:
            try:
                self.commands.write(command.encode(errors="replace") + b"\n")
                self.commands.flush()
            except OSError:
                os._exit(1)  # the referee is gone

    def ask(self, command: str) -> str:
        self.send(command)
        if command.startswith(SILENT):
            return ""
        reply = self.replies.readline() or os._exit(1)
        if reply == HALT:
            self.leave()
        return reply.decode(errors="replace").rstrip("\n")

    def leave(self) -> NoReturn:
        self.writing.acquire()  # so that no line is left half sent
        os._exit(RUN_OVER)

    def next_run(self) -> float:
        """Waits for it, past whatever the last one left unread, and returns its seconds."""
        self.send("runOver")
        while not (line := self.replies.readline() or os._exit(1)).startswith(NEXT_RUN):
            pass
        return float(line[len(NEXT_RUN) :])


class Keyboard(io.TextIOBase):
    """Standard input, for input() and the debugger."""

    def __init__(self, pipe: Pipe) -> None:
        self.pipe = pipe

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        sys.stdout.flush()
        word, _, text = self.pipe.ask("readLine").partition(" ")
        return text + "\n" if word == "line" else ""

    def read(self, size: int | None = -1) -> str:
        return "".join(iter(self.readline, ""))


class Quota(io.FileIO):
    """An output that falls silent in a flood, which would cost the referee more time than the hand-in has."""

    left = MOST_PRINTED

    def write(self, data: Any, /) -> int:
        before, self.left = self.left, self.left - len(data)
        if self.left >= 0:
            return super().write(data)
        if before >= 0:
            super().write(b"\nlampless: the rest of what it printed is left out\n")
        return len(data)


def watch(pipe: Pipe, path: str, thread: int, seconds: float) -> None:
    """Keeps telling which of the student's lines is running, so that a time limit can name it, and applies that on processor time."""
    used, before = 0.0, time.process_time()
    while True:
        time.sleep(min(SAMPLE_EVERY, seconds - used + SAMPLE_EVERY / 20) if seconds else SAMPLE_EVERY)
        frame, now = sys._current_frames().get(thread), time.process_time()
        if not line_in(IMPORTER, frame):  # pandas alone may take all the time that a search has
            used += now - before
        line, before = line_in(path, frame), now
        pipe.send(f"runningLine {line}")
        if 0 < seconds < used:
            pipe.send(f"failWith {Failure(line, f'stopped at the time limit of {seconds:g}s of processor time')}")
            pipe.leave()


def limit_memory(most: int) -> None:
    if most > 0 and sys.platform == "linux":
        import resource

        soft, _ = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > most:
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def skip_breakpoint(*args: object, **options: object) -> None:
    print("lampless: breakpoint() is skipped here; `lampless solve` stops at it", file=sys.stderr)
    sys.breakpointhook = lambda *args, **options: None


def play(pipe: Pipe, handin: Handin, seconds: float) -> None:
    _thread.start_new_thread(watch, (pipe, handin.filename, _thread.get_ident(), seconds))
    pipe.send("runningLine 0")
    if failure := handin.run(pipe.ask):
        os.write(2, failure.traceback.encode(errors="replace"))
        pipe.send(f"failWith {failure}")


def play_in_forks(pipe: Pipe, handin: Handin, seconds: float) -> None:
    """Makes run after run, each in a process of its own, so that none finds what the last one left in memory."""
    folder = os.getcwd()
    handin.import_ahead()
    gc.freeze()  # or each fork's first collection would copy all the pages that it shares
    while fork := os.fork():
        status = os.waitpid(fork, 0)[1]
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        if code != RUN_OVER:
            os._exit(code)
        if has_children():
            os._exit(0)  # upon which the referee ends them, and starts Python again for the next run
        seconds = pipe.next_run()
    os.chdir(folder)  # which may have been made anew
    play(pipe, handin, seconds)
    pipe.leave()


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve(path: str, entry: str, search: str, attended: bool, reused: bool, most_memory: int, seconds: float, own_first: bool) -> None:
    pipe = Pipe()
    sys.stdin, sys.argv = Keyboard(pipe), [path]  # type: ignore[assignment]
    if not attended:
        sys.breakpointhook = skip_breakpoint
    if reused:
        for fd, name in ((1, "stdout"), (2, "stderr")):
            stream = io.TextIOWrapper(Quota(fd, "w", closefd=False), "utf-8", "backslashreplace", write_through=True)
            vars(sys).update({name: stream, f"__{name}__": stream})
    for output in (sys.stdout, sys.stderr):
        if isinstance(output, io.TextIOWrapper):
            output.reconfigure(newline="\n")  # so that a log is the same on Windows
    limit_memory(most_memory)
    handin = open_handin(path, entry, search, own_first)
    if reused and hasattr(os, "fork"):
        play_in_forks(pipe, handin, seconds)
    else:
        play(pipe, handin, seconds)


def main() -> None:
    _, path, entry, search, attended, reused, memory, seconds, own_first = sys.argv
    serve(path, entry, search, attended == "true", reused == "true", int(memory), float(seconds), own_first == "true")
