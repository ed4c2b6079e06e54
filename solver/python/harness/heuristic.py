"""Tells the referee what the student's own `heuristic` gives, so that their order is checked by it."""

from __future__ import annotations

import contextlib
import functools
import types
from typing import Any, Callable, Iterator

from .calling import parameters
from .problem import Problem
from .wire import spell


class Heuristic:
    """It is only listened to, so one that the search does not use, or that is for something else, costs nothing."""

    def __init__(self, namespace: dict[str, Any], problem: Problem) -> None:
        self.namespace, self.problem = namespace, problem
        self.own: Any = namespace.get("heuristic")
        self.told: set[str] = set()
        self.rest: tuple[tuple[Any, ...], dict[str, Any]] = ((), {})  # what follows the place in the student's calls

    def for_course(self, at: Any, other: Any = None, problem: object = None) -> Any:
        """The h that a course's function is handed. It takes a place or a node, and then perhaps the problem or the goal."""
        place = getattr(at, "state", at)
        if isinstance(other, tuple) and self.problem.is_goal(place):
            place = other
        names = list(parameters(self.own))
        if len(names) == 2 and names[0] not in ("node", "n") and names[1] == "problem":
            return self.call(place, self.problem)
        return self.problem.estimate(place)

    def call(self, /, *args: Any, **options: Any) -> Any:
        h = self.own(*args, **options)
        if args and all(other is self.problem for other in (*args[1:], *options.values())):
            with contextlib.suppress(TypeError, ValueError, OverflowError):
                place, value = spell(args[0], self.problem._axes, ""), float(h)
                if place not in self.told and value == value:
                    self.told.add(place)
                    self.rest = args[1:], options
                    self.problem._referee.ask(f"setEstimate {place} {value!r}")
        return h

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        if not callable(self.own) or isinstance(self.own, type):
            yield
            return
        listener = functools.wraps(self.own)(lambda *args, **options: self.call(*args, **options))
        self.replace(self.own, listener)
        try:
            yield
        finally:
            self.replace(listener, self.own)

    def replace(self, old: Callable[..., Any], new: Callable[..., Any]) -> None:
        for name, value in list(self.namespace.items()):
            if value is old:
                self.namespace[name] = new
            elif isinstance(value, types.FunctionType) and any(default is old for default in value.__defaults__ or ()):
                value.__defaults__ = tuple(new if default is old else default for default in value.__defaults__ or ())

    def tell_the_rest(self) -> None:
        """Whether it is admissible and consistent also turns on the places that the search never met."""
        args, options = self.rest
        for place in self.problem._places("searchPlaces") if self.told else ():
            with contextlib.suppress(Exception):
                self.call(place, *args, **options)
