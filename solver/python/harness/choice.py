"""Chooses which of a file's functions to run."""

from __future__ import annotations

from typing import Any

from .calling import parameters, takes_problem
from .names import kind_of, named_for
from .statements import Statement

USUAL = {"astar": "astar", "ucs": "ucs", "greedy": "greedy", "bfs": "bfs", "dfs-map": "dfs"}  # a name to suggest for each search


class Choice:
    """`entry` is "search", "solve" or "" for either. `search` is the one that is wanted, or ""."""

    def __init__(self, statements: list[Statement], entry: str, search: str) -> None:
        self.entry, self.search = entry, search
        # One that is only imported does not count, since a course's own modules have every search.
        self.searches = sorted({name for statement in statements for name in statement.names.made if kind_of(name)})
        named = named_for(search, self.searches)
        self.candidates = {"search": ["search", *named], "solve": ["solve"], "": ["search", "solve", *named]}[entry]
        # An explorer's file also has the search that it plans with.
        called = {name for statement in statements for name in statement.names.attributes}
        if not entry and "step" in called and called & {"look", "problem"}:
            self.candidates = ["solve", "search", *named]
        # Among several searches, `search` is what they share, or one of them. But if it calls just one, that is its helper.
        used = {name for statement in statements if "search" in statement.names.made for name in statement.names.used}
        if entry == "search" and search not in ("", "any") and len({kind_of(name) for name in self.searches}) > 1:
            if not named or used.intersection(self.searches) != {named[0]}:
                self.candidates = [*named, "search"]

    def fits(self, name: str, function: object) -> bool:
        return callable(function) if name == "solve" else takes_problem(function)

    def complaint(self, namespace: dict[str, Any]) -> str:
        """Says why nothing was chosen."""
        for name in self.candidates:
            if callable(namespace.get(name)) and not isinstance(namespace[name], type):
                return f"{name}({', '.join(parameters(namespace[name]))}) must take the problem alone, as {name}(problem) does"
        usual = USUAL.get(self.search.partition(":")[0])
        wanted = {"search": "search(problem)" + (f" or {usual}(problem)" if usual else ""), "solve": "solve(walker)"}
        others = f"; it has {', '.join(self.searches)}" if self.searches and self.entry != "solve" else ""
        return f"the file has no function {wanted.get(self.entry, 'search(problem) or solve(walker)')}{others}"
