"""What search(problem) is given."""

from __future__ import annotations

from typing import NamedTuple

from .wire import Place, Referee, number, spell


class Successor(NamedTuple):
    """What came with a place when it was offered, so that it need not be asked."""

    spelt: str
    is_goal: bool
    estimate: float


class Problem:
    """A maze as a search sees it. A place is (x, y), or (x, y, z) in a mine or a 3D grid."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._answers: dict[str, str] = {}
        self._offered: dict[Place, Successor] = {}
        self._expanded: set[str] = set()
        self._replies: dict[str, list[tuple[Place, float]]] = {}
        self._estimates = False  # whether the referee knows that the search uses them
        self._goals: list[Place] | None = None
        self.start: Place = referee.numbers("searchStart")
        self._axes = len(self.start)
        self._same = {self.start: self.start}  # one object for each place, since students compare them with `is`

    @property
    def goals(self) -> list[Place]:
        """The places where the route may end."""
        if self._goals is None:
            self._goals = [self._same.setdefault(goal, goal) for goal in self._places("searchGoals")]
        return list(self._goals)

    def is_goal(self, place: Place) -> bool:
        """Whether the route may end at a place."""
        if known := self._known(place):
            return known.is_goal
        return self._recall("isGoal " + spell(place, self._axes, "is_goal takes")) == "true"

    def estimate(self, place: Place) -> float:
        """The h of the built-in astar: never more than the cost of the rest of the way, unless another was chosen."""
        if self._estimates and (known := self._known(place)):
            return known.estimate
        self._estimates = True
        return number(self._recall("estimate " + spell(place, self._axes, "estimate takes")))

    def successors(self, place: Place) -> list[tuple[Place, float]]:
        """The places one move away, each with that move's cost. A call is one expansion."""
        known = self._known(place)
        spelt = known.spelt if known else spell(place, self._axes, "successors takes")
        self._referee.note_line()
        reply = self._referee.ask("successorsInFull " + spelt)
        self._expanded.add(spelt)
        if reply not in self._replies:  # a search that deepens gets each many times
            self._replies[reply] = self._take_successors(reply.split())
        return list(self._replies[reply])

    def _take_successors(self, reply: list[str]) -> list[tuple[Place, float]]:
        successors, n = [], self._axes
        for i in range(1, len(reply), n + 3):
            near = tuple(map(int, reply[i : i + n]))
            near = self._same.setdefault(near, near)
            successors.append((near, number(reply[i + n])))
            if near not in self._offered and near != self.start:  # whether that one was asked about matters below
                self._offered[near] = Successor(" ".join(reply[i : i + n]), reply[i + n + 1] == "true", number(reply[i + n + 2]))
        return successors

    def _known(self, place: Place) -> Successor | None:
        try:
            return self._offered.get(place)
        except TypeError:  # as for a list
            return None

    def _places(self, question: str) -> list[Place]:
        reply, n = self._referee.numbers(question), self._axes
        return [reply[i : i + n] for i in range(1, len(reply), n)]

    def _is_exhausted(self) -> bool:
        """Whether all that was offered has been expanded, and none of it is a goal."""
        waits = any(near.is_goal or near.spelt not in self._expanded for near in self._offered.values())
        return bool(self._expanded) and not waits and not self.is_goal(self.start)

    def _saw_goal_at_start(self) -> bool:
        return self._answers.get("isGoal " + spell(self.start, self._axes, "")) == "true" or self.start in (self._goals or ())

    def _recall(self, question: str) -> str:
        if question not in self._answers:
            self._answers[question] = self._referee.ask(question)
        return self._answers[question]
