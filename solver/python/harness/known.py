"""What walker.problem() gives: the map as an explorer knows it."""

from __future__ import annotations

import math

from .courses import CourseProblem
from .wire import Place, Referee, as_place, number, priced, spell


class Memo:
    """The answers that are no expansion, which D* Lite asks for many times over. All of a walker's problems share them."""

    def __init__(self) -> None:
        self.moves: dict[Place, dict[Place, float]] = {}  # true until the next surprise
        self.distances: dict[Place, float] = {}  # by the way from one place to the other


class KnownProblem(CourseProblem):
    """Its start is where the walker stood when it was made, and its map is always the latest. Unseen cells are open, and cost 1."""

    def __init__(self, referee: Referee, memo: Memo) -> None:
        super().__init__(referee)
        self._memo = memo

    def predecessors(self, place: Place) -> list[tuple[Place, float]]:
        """The places with a move to this one, each with that move's cost. A call is one expansion."""
        command = "predecessors " + spell(place, self._axes, "predecessors takes")
        self._referee.note_line()
        return priced(self._referee.ask(command), self._axes)

    def neighbours(self, place: Place) -> list[Place]:
        """The cells beside a place, blocks too. It is no expansion."""
        return list(self._costs_from(place, "neighbours takes"))

    neighbors = neighbours

    def cost(self, place: Place, near: Place) -> float:
        """What one move costs, or math.inf if it cannot be made. It is no expansion."""
        costs = self._costs_from(place, "cost takes")
        if type(near) is tuple and near in costs:
            return costs[near]
        return costs.get(as_place(near, self._axes, "cost takes"), math.inf)

    def distance(self, place: Place, other: Place) -> float:
        """What the way between two places would cost with no blocks and no mud."""
        ends = as_place(place, self._axes, "distance takes"), as_place(other, self._axes, "distance takes")
        way = tuple(b - a for a, b in zip(*ends))
        if way not in self._memo.distances:
            self._memo.distances[way] = number(self._referee.ask(" ".join(["distance", *map(str, ends[0] + ends[1])])))
        return self._memo.distances[way]

    def _costs_from(self, place: Place, rule: str) -> dict[Place, float]:
        if type(place) is not tuple or place not in self._memo.moves:
            place = as_place(place, self._axes, rule)
        if place not in self._memo.moves:
            self._memo.moves[place] = dict(priced(self._referee.ask("neighbours " + spell(place, self._axes, rule)), self._axes))
        return self._memo.moves[place]
