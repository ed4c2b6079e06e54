"""Sorts a file's statements by what they are to the function that will be run."""

from __future__ import annotations

import enum
import functools
import sys
from importlib.machinery import PathFinder
from typing import Iterable

from .names import kind_of
from .statements import Statement

# What a statement is given away by, if it is there to show the work off or to test it.
SHOW_MODULES = frozenset("matplotlib pylab seaborn plotly turtle tkinter pygame ipywidgets unittest doctest pytest timeit".split())
SHOW_NAMES = frozenset("input exit quit sleep".split())
SHOW_ATTRIBUTES = frozenset("exit _exit sleep stdin".split())


class Role(enum.Enum):
    NEEDED = "makes something that the function uses"
    SETUP = "is a definition, or may prepare something that the function uses"
    EXTRA = "seems to have no bearing on it, and so is run only for a moment"
    DEMO = "tries a search out, draws, waits or exits, and so is not run"


class Dependencies:
    """Which statements make which names."""

    def __init__(self, statements: list[Statement]) -> None:
        self.makers: dict[str, list[Statement]] = {}
        for statement in statements:
            for name in statement.names.bound | statement.names.changed:
                self.makers.setdefault(name, []).append(statement)

    def reach(self, names: Iterable[str], through_data: bool = True) -> tuple[set[str], set[Statement]]:
        """All the names that some lead to, and the statements that make them."""
        seen, found = set(names), set()
        waiting = list(seen)
        while waiting:
            for maker in self.makers.get(waiting.pop(), ()):
                if maker not in found and (through_data or maker.defines or not maker.names.calls):
                    found.add(maker)
                    waiting += maker.names.used - seen
                    seen |= maker.names.used
        return seen, found

    def is_solver(self, name: str) -> bool:
        """A list may be called ids, but only a function or another name for one is a search."""
        functions = (m.defines or m.imports or m.names.used and not m.names.calls for m in self.makers.get(name, ()))
        return name in ("search", "solve") or bool(kind_of(name)) and any(functions)


def roles_of(statements: list[Statement], wanted: Iterable[str]) -> list[Role]:
    graph = Dependencies(statements)
    used, needed = graph.reach([*wanted, "*"])
    data = used & {name for statement in needed if not statement.defines and not statement.imports for name in statement.names.bound}

    def role(statement: Statement) -> Role:
        if statement in needed:
            return Role.NEEDED
        if statement.imports:
            return Role.DEMO if any(module in SHOW_MODULES or is_package(module) for module in statement.names.modules) else Role.SETUP
        if statement.defines:
            return Role.SETUP
        names, reached = graph.reach(statement.names.used, through_data=False)
        parts = [part.names for part in (statement, *reached)]
        if statement.names.calls and any(map(graph.is_solver, names)):
            return Role.DEMO
        if any(part.declared & used for part in parts):
            return Role.SETUP
        if names & SHOW_NAMES or any(part.modules & SHOW_MODULES or part.attributes & SHOW_ATTRIBUTES for part in parts):
            return Role.DEMO
        if names & data:
            return Role.SETUP
        return Role.DEMO if any(is_package(module) for part in parts for module in part.modules) else Role.EXTRA

    roles = {statement: role(statement) for statement in statements}
    setting = [statement for statement in statements if roles[statement] is Role.SETUP and not statement.defines]
    for feeder in graph.reach(name for statement in setting for name in statement.names.used)[1] - needed:
        if feeder.imports or roles[feeder] is Role.EXTRA:
            roles[feeder] = Role.SETUP
    return list(roles.values())


@functools.lru_cache(maxsize=None)
def is_package(module: str) -> bool:
    """Whether it is installed, and not Python's own. The page has no such, and their work cannot be counted in lines."""
    return bool(module and PathFinder.find_spec(module, [entry for entry in sys.path if entry.endswith("-packages")]))


def as_last_tried(statements: list[Statement], roles: list[Role], functions: list[str]) -> list[Role]:
    """Keeps the names of a notebook as they were when it last tried a function out. Its next exercise may well have another Node."""
    names = [statement.names for statement in statements]
    defined = max((i for i, own in enumerate(names) if own.made.intersection(functions)), default=len(names))
    trials = [i for i in range(defined, len(names)) if roles[i] is Role.DEMO and names[i].used.intersection(functions)]
    if not trials:
        return roles
    taken = {name for own in names[: trials[-1]] for name in own.bound} - {"*"}
    return [Role.DEMO if i > trials[-1] and role is Role.NEEDED and names[i].bound & taken else role for i, role in enumerate(roles)]
