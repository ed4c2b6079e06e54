"""Stand-ins for what a file finds in a notebook or in its course's folder, and does not need here."""

from __future__ import annotations

import sys
import threading
import types
from importlib.machinery import ModuleSpec
from typing import Callable, Iterator

from .problem import Problem
from .walker import Walker
from .wire import Place


class Idle:
    """Does nothing, and so does whatever comes of it."""

    def __call__(self, *args: object, **options: object) -> Idle:
        return self

    __getattr__ = __getitem__ = __call__

    def __iter__(self) -> Iterator[Idle]:
        return iter(())

    def __bool__(self) -> bool:
        return False

    def __repr__(self) -> str:
        return "(skipped here)"


class Directions:
    """The names of CS188's actions."""

    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"
    LEFT = {NORTH: WEST, WEST: SOUTH, SOUTH: EAST, EAST: NORTH, STOP: STOP}
    RIGHT = {after: before for before, after in LEFT.items()}
    REVERSE = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST, STOP: STOP}


class GameFinder:
    """Comes last among the finders, so that a real game.py is preferred."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name == "game" else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        def lack(name: str) -> object:
            raise AttributeError(name) if name.startswith("__") else ModuleNotFoundError("No module named 'game'", name="game")

        vars(module).update(Directions=Directions, __getattr__=lack)


def display(*values: object, **options: object) -> None:
    print(*values, sep="\n")


def idle_attribute(name: str) -> Idle:
    if name.startswith("__"):
        raise AttributeError(name)
    return Idle()


class WaitsForEver(BaseException):
    """`except Exception` lets it pass, since without us there would have been no error to catch."""

    __module__ = "builtins"  # so that a message has its name alone


def wait(condition: threading.Condition, timeout: float | None = None, real: Callable[..., bool] = threading.Condition.wait) -> bool:
    """A queue.Queue is true even when empty, so `while frontier:` ends in a get() that would block until the time limit."""
    if timeout is None and threading.active_count() == 1:
        raise WaitsForEver("it waits on an empty queue that nothing will fill; ask empty() before get()")
    return real(condition, timeout)


GAME_FINDER = GameFinder()
NOTEBOOK_NAMES = {"display": display, "get_ipython": Idle()}


def install_standins() -> None:
    """With these, a file that calls lampless.run or clears a cell's output can be handed in as it is."""
    lampless, ipython, shown = (types.ModuleType(name) for name in ("lampless", "IPython", "IPython.display"))
    vars(lampless).update(Problem=Problem, Walker=Walker, Place=Place, run=Idle(), Run=Idle, LamplessError=RuntimeError)
    vars(ipython).update(display=shown, __getattr__=idle_attribute)
    vars(shown).update(display=display, __getattr__=idle_attribute)
    sys.modules.update({module.__name__: module for module in (lampless, ipython, shown)})
    setattr(threading.Condition, "wait", wait)
    if GAME_FINDER not in sys.meta_path:
        sys.meta_path.append(GAME_FINDER)
