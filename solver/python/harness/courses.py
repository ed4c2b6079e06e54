"""A problem that also answers in the words of Berkeley's CS188 and of Russell and Norvig's AIMA.

One object speaks all three, since a function's name does not tell which it was written for.
"""

from __future__ import annotations

import functools
import sys
from typing import Any, Iterable

from .actions import action_of, place_after
from .problem import Problem
from .wire import Place, Referee, as_place, line_in

ILLEGAL = 999999  # what CS188 charges for actions that cannot be made


class CourseProblem(Problem):
    def __init__(self, referee: Referee) -> None:
        super().__init__(referee)
        self.initial = self.initial_state = self.startState = self.start
        self._moves: dict[Place, dict[str, tuple[Place, float]]] = {}  # of each place that was expanded in a course's words
        self._latest: tuple[Place, object] = ((), None)  # the last of those, and the call that asked

    @functools.cached_property  # and so can be set, as a bidirectional search does on a copy
    def goal(self) -> Place:
        if len(self.goals) != 1:
            raise AttributeError(f"this maze has {len(self.goals)} goals, so use problem.goals in place of problem.goal")
        return self.goals[0]

    def _expand(self, state: Any) -> dict[str, tuple[Place, float]]:
        """A second look at one place from elsewhere in the code, as by the prints that CS188 suggests, is no second expansion."""
        place, caller = as_place(state, self._axes, "a state is"), sys._getframe(2)
        call = caller.f_code, caller.f_lasti, line_in(self._referee.filename, caller)
        if place != self._latest[0] or call == self._latest[1]:
            successors = self.successors(place)
            self._moves[place] = {action_of(tuple(b - a for a, b in zip(place, near))): (near, cost) for near, cost in successors}
        self._latest = place, call
        return self._moves[place]

    # AIMA

    def actions(self, state: Place) -> list[str]:
        return list(self._expand(state))

    def result(self, state: Place, action: str) -> Place:
        return place_after(state, action)

    def action_cost(self, state: Place, action: str, after: object = None) -> float:
        if action not in self._moves.get(tuple(state), ()):
            raise ValueError(f"{action!r} is not among the actions that were returned for {state}")
        return self._moves[tuple(state)][action][1]

    def path_cost(self, so_far: float, state: Place, action: str, after: object = None) -> float:
        return so_far + self.action_cost(state, action)

    def h(self, node: Any) -> float:
        return self.estimate(getattr(node, "state", node))

    def goal_test(self, state: Place) -> bool:
        return self.is_goal(state)

    step_cost, heuristic = action_cost, h
    goal_state = property(lambda self: self.goal)

    # CS188

    def getStartState(self) -> Place:
        return self.start

    def getSuccessors(self, state: Place) -> list[tuple[Place, str, float]]:
        return [(near, action, cost) for action, (near, cost) in self._expand(state).items()]

    def getCostOfActions(self, actions: Iterable[str] | None) -> float:
        place = self.start
        total: float = 0
        try:
            for action in actions:  # type: ignore[union-attr]
                place, cost = self._moves[place][action]
                total += cost
        except (KeyError, TypeError):
            return ILLEGAL
        return total

    # The same, as other years and other universities spell them.
    get_start_state = startingState = getStartState
    isGoalState = is_goal_state = isGoal = goalTest = goal_test
    get_successors = successorStates = expand = getSuccessors
    get_cost_of_actions = actionsCost = getCostOfActionSequence = getCostOfActions
    getActions = get_actions = actions
    getNextState = get_next_state = getResult = result
    getActionCost = get_action_cost = getCost = action_cost
