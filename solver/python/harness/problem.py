"""What search(problem) is given."""

from __future__ import annotations

from .wire import Place, Referee, number, spell


class Problem:
    """A maze as a search sees it. A place is (x, y), or (x, y, z) in a mine or a 3D grid."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._answers: dict[str, str] = {}
        self._goals: list[Place] | None = None
        self.start: Place = referee.numbers("searchStart")
        self._axes = len(self.start)

    @property
    def goals(self) -> list[Place]:
        """The places where the route may end."""
        if self._goals is None:
            self._goals = self._places("searchGoals")
        return list(self._goals)

    def is_goal(self, place: Place) -> bool:
        """Whether the route may end at a place."""
        return self._recall("isGoal " + spell(place, self._axes, "is_goal takes")) == "true"

    def estimate(self, place: Place) -> float:
        """The h of the built-in astar: never more than the cost of the rest of the way, unless another was chosen."""
        return number(self._recall("estimate " + spell(place, self._axes, "estimate takes")))

    def successors(self, place: Place) -> list[tuple[Place, float]]:
        """The places one move away, each with that move's cost. A call is one expansion."""
        command = "successors " + spell(place, self._axes, "successors takes")
        self._referee.note_line()
        reply, n = self._referee.ask(command).split(), self._axes
        return [(tuple(map(int, reply[i : i + n])), number(reply[i + n])) for i in range(1, len(reply), n + 1)]

    def _places(self, question: str) -> list[Place]:
        reply, n = self._referee.numbers(question), self._axes
        return [reply[i : i + n] for i in range(1, len(reply), n)]

    def _saw_goal_at_start(self) -> bool:
        return self._answers.get("isGoal " + spell(self.start, self._axes, "")) == "true" or self.start in (self._goals or ())

    def _recall(self, question: str) -> str:
        if question not in self._answers:
            self._answers[question] = self._referee.ask(question)
        return self._answers[question]
