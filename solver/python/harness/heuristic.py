"""Tells the referee what the student's own `heuristic` gives, so that their order is checked by it."""

from __future__ import annotations

import contextlib
import functools
import math
import types
from typing import Any, Callable, Iterator

from .calling import parameters
from .problem import Problem
from .wire import Place, spell


class Heuristic:
    """It is only listened to, so one that the search does not use, or that is for something else, costs nothing."""

    def __init__(self, namespace: dict[str, Any], problem: Problem) -> None:
        self.namespace, self.problem = namespace, problem
        self.own: Any = namespace.get("heuristic")
        self.told: set[str] = set()
        self.ask_about: Callable[[Place], object] | None = None  # calls it as the student does, for another place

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
        at = next((i for i, arg in enumerate(args) if not self.is_target(arg)), 0)
        before, after = args[:at], args[at + 1 :]
        if args and all(map(self.is_target, (*after, *options.values()))):
            with contextlib.suppress(TypeError, ValueError, OverflowError):
                place, value = spell(args[at], self.problem._axes, ""), float(h)
                if place not in self.told and not math.isnan(value):
                    self.told.add(place)
                    if not self.ask_about or not self.is_target(args[at]):  # heuristic(goal, goal) does not show which is the place
                        self.ask_about = lambda other: self.call(*before, other, *after, **options)
                    self.problem._referee.ask(f"setEstimate {place} {value!r}")
        return h

    def is_target(self, arg: object) -> bool:
        """Whether an argument only says where the search is going: it is the problem, its goals, or its one goal."""
        goals = self.problem._goals
        try:
            return arg is self.problem or bool(goals) and isinstance(arg, (tuple, list)) and goals in ([arg], list(arg))
        except ValueError:  # from comparing an array
            return False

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
        if ask_about := self.ask_about:
            for place in self.problem._places("searchPlaces"):
                with contextlib.suppress(Exception):
                    ask_about(place)
