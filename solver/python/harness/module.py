"""Lampless for an IDE or a notebook.

    import lampless

    def search(problem: lampless.Problem):
        ...

    if __name__ == "__main__":
        lampless.run(search, "grid:20x12:1")

Your function runs in this process, so breakpoints work. The referee is the program `lampless`, which must be
beside this file or on the PATH. `lampless python` writes this file, and Python 3.8 or later runs it.
"""

from __future__ import annotations

import base64
import contextlib
import html
import inspect
import json
import linecache
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

from .known import KnownProblem
from .play import play_search
from .problem import Problem
from .walker import Walker
from .wire import SILENT, Place, Referee, Stopped, send_source

__all__ = ["KnownProblem", "LamplessError", "Place", "Problem", "Run", "Walker", "run"]


class LamplessError(Exception):
    """The program is missing, or has refused a maze, a name or a file."""


class Run:
    """A finished run. Printed, it is what `lampless solve` prints."""

    def __init__(self, ending: dict[str, Any]) -> None:
        #: The fields of `lampless solve --json`, such as "outcome", "moves" and "expanded".
        self.result: dict[str, Any] = ending["result"]
        #: With `check`, the first thing that was wrong, or "" if nothing was. Otherwise None.
        self.fault: str | None = ending["fault"]
        self._text: str = ending["text"]
        self._trace = base64.b64decode(ending["trace"])

    def __str__(self) -> str:
        return self._text.rstrip()

    def __repr__(self) -> str:
        return f"<Run of {self.result['solver']} in {self.result['maze']}: {self.result['outcome']}>"

    def save(self, path: str | os.PathLike[str], *flags: str) -> None:
        """Writes a .trace, .svg, .png, .gif or .html. The flags are those of `lampless export`, such as "--source" to include your code."""
        self._hand_to("export", "-", f"--output={os.fspath(path)}", *flags)

    def show(self) -> None:
        """Shows the figure: under a notebook's cell, or else in a window, until that is closed."""
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            ipython.display.display(self._figure(), raw=True)
        else:
            self._hand_to("-")

    def _figure(self) -> dict[str, str]:
        """The player, and a still for where it cannot run. A program built without its site has only the still."""
        with tempfile.TemporaryDirectory() as folder:
            page, still = Path(folder, "run.html"), Path(folder, "run.png")
            self.save(still, "--scale=1")
            figure = {"image/png": base64.b64encode(still.read_bytes()).decode(), "text/plain": repr(self)}
            with contextlib.suppress(LamplessError):
                self.save(page)
                player = html.escape(page.read_text(encoding="utf-8"))
                figure["text/html"] = f'<iframe title="Lampless" style="width:100%;height:560px;border:0" srcdoc="{player}"></iframe>'
            return figure

    def _hand_to(self, *args: str) -> None:
        done = subprocess.run([find_program(), *args], input=self._trace, capture_output=True)
        if done.returncode != 0:
            raise refusal(done.stderr)


def run(
    solver: Callable[..., object],
    maze: str | os.PathLike[str],
    *,
    check: str = "",
    moves: int = 0,
    estimate: str = "",
    sense: int = 0,
    show: bool = True,
) -> Run:
    """Runs `search(problem)` or `solve(walker)` in a maze, which is an ID, a file or a link.

    `check` names a solver, such as "astar", to mark the run against as `lampless grade` would.
    `moves`, `estimate` and `sense` are as the flags of those names, such as 8, "euclid" and 2.
    Unless `show` is false, it prints the result and shows the figure.
    """
    if not callable(solver):
        raise TypeError("give the function itself, as in lampless.run(search, maze), and do not call it")
    name, code = getattr(solver, "__name__", "solver"), getattr(inspect.unwrap(solver), "__code__", None)
    filename = code.co_filename if code else ""
    first = next(iter(inspect.signature(solver).parameters), "")
    blind = first == "walker" or name == "solve" and first != "problem"
    chosen = [f"--{flag}={value}" for flag, value in (("moves", moves), ("estimate", estimate), ("sense", sense)) if value]
    with contextlib.closing(Conversation("--source", f"--name={name}", f"--as={check}", *chosen, "--", os.fspath(maze))) as referee:
        with contextlib.suppress(Stopped):
            send_source(referee.ask, "".join(linecache.getlines(filename)))
            if blind:
                solver(Walker(Referee(referee.ask, filename)))
            else:
                play_search(solver, name, check, getattr(inspect.unwrap(solver), "__globals__", {}), Referee(referee.ask, filename))
        finished = Run(referee.finish())
    if show:
        print(finished, flush=True)
        try:
            finished.show()
        except LamplessError as error:
            print("lampless: the figure is not shown:", str(error).splitlines()[0], file=sys.stderr)
    return finished


class Conversation:
    """One run's exchange with `lampless referee`."""

    def __init__(self, *args: str) -> None:
        self.errors = tempfile.TemporaryFile()
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([find_program(), "referee", *args], stdin=pipe, stdout=pipe, stderr=self.errors)
        assert self.process.stdin and self.process.stdout
        self.commands, self.replies = self.process.stdin, self.process.stdout
        self.ending = ""
        self.hear()
        print(self.complaints().decode(errors="replace"), end="", file=sys.stderr)

    def ask(self, command: str) -> str:
        if self.ending:
            raise Stopped
        with contextlib.suppress(OSError):  # it has ended the run, as its last reply will say
            self.commands.write(command.encode(errors="replace") + b"\n")
            self.commands.flush()
        return "" if command.startswith(SILENT) else self.hear()

    def hear(self) -> str:
        reply = self.replies.readline().decode().rstrip("\n")
        if reply.startswith("over "):
            self.ending = reply[len("over ") :]
            raise Stopped
        if not reply:
            self.process.wait()
            error = refusal(self.complaints())
            self.close()
            raise error
        return reply

    def finish(self) -> Any:
        with contextlib.suppress(OSError):
            self.commands.close()
        with contextlib.suppress(Stopped):
            while not self.ending:
                self.hear()
        return json.loads(self.ending)

    def complaints(self) -> bytes:
        self.errors.seek(0)
        return self.errors.read()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        for file in (self.commands, self.replies, self.errors):
            with contextlib.suppress(OSError):
                file.close()


def find_program() -> str:
    folders = [os.path.dirname(os.path.abspath(__file__)), *os.get_exec_path()]
    # On Windows a bare name would match this very file, wherever .PY counts as a program's ending.
    program = shutil.which("lampless.exe" if sys.platform == "win32" else "lampless", path=os.pathsep.join(folders))
    if not program:
        raise LamplessError(f"the program lampless is neither on the PATH nor in {folders[0]}; put it in either")
    return program


def refusal(stderr: bytes) -> LamplessError:
    text = stderr.decode(errors="replace").strip().rpartition("lampless: ")[2]
    return LamplessError(text or "the program lampless ended without a word")
