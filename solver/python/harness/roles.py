"""Sorts a file's statements by what they are to the function that will be run."""

from __future__ import annotations

import enum
from typing import Iterable

from .names import kind_of
from .statements import Statement

# What a statement is given away by, if it is there to show the work off or to test it.
SHOW_MODULES = frozenset("matplotlib pylab seaborn plotly turtle tkinter pygame ipywidgets unittest doctest pytest timeit lampless".split())
SHOW_NAMES = frozenset("input exit quit sleep search solve".split())
SHOW_ATTRIBUTES = frozenset("exit _exit sleep stdin".split())


class Role(enum.Enum):
    NEEDED = "makes something that the function uses"
    SETUP = "is a definition, or may prepare something that the function uses"
    EXTRA = "seems to have no bearing on it, and so is run only for a moment"
    DEMO = "tries a search out, draws, waits or exits, and so is not run"


def roles_of(statements: list[Statement], wanted: Iterable[str]) -> list[Role]:
    makers: dict[str, list[Statement]] = {}
    for statement in statements:
        for name in statement.names.bound | statement.names.changed:
            makers.setdefault(name, []).append(statement)

    def reach(names: Iterable[str], only_definitions: bool) -> tuple[set[str], set[Statement]]:
        seen, found, waiting = set(names), set(), list(names)
        while waiting:
            for maker in makers.get(waiting.pop(), ()):
                if maker not in found and (maker.defines or maker.imports or not only_definitions):
                    found.add(maker)
                    waiting += maker.names.used - seen
                    seen |= maker.names.used
        return seen, found

    used, needed = reach([*wanted, "*"], False)
    data = {name for statement in needed if not statement.defines and not statement.imports for name in statement.names.bound} & used

    def role(statement: Statement) -> Role:
        if statement in needed:
            return Role.NEEDED
        if statement.imports:
            return Role.DEMO if statement.names.modules & SHOW_MODULES - {"lampless"} else Role.SETUP
        if statement.defines or not statement.names.calls:
            return Role.SETUP if statement.defines or statement.names.used & data else Role.EXTRA
        names, reached = reach(statement.names.used, True)
        shows = any(s.names.modules & SHOW_MODULES or s.names.attributes & SHOW_ATTRIBUTES for s in (statement, *reached))
        if shows or names & SHOW_NAMES or any(kind_of(name) and name in makers for name in names):
            return Role.DEMO
        return Role.SETUP if names & data else Role.EXTRA

    return [role(statement) for statement in statements]


def as_last_tried(statements: list[Statement], roles: list[Role], functions: list[str]) -> list[Role]:
    """Keeps the names of a notebook as they were when it last tried a function out. Its next exercise may well have another Node."""
    names = [statement.names for statement in statements]
    defined = max((i for i, own in enumerate(names) if own.made.intersection(functions)), default=len(names))
    trials = [i for i in range(defined, len(names)) if roles[i] is Role.DEMO and names[i].used.intersection(functions)]
    if not trials:
        return roles
    taken = {name for own in names[: trials[-1]] for name in own.bound} - {"*"}
    return [Role.DEMO if i > trials[-1] and role is Role.NEEDED and names[i].bound & taken else role for i, role in enumerate(roles)]
