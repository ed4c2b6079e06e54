"""Reads what a search returned: places, actions or a node."""

from __future__ import annotations

from typing import Any

from .actions import place_after
from .courses import CourseProblem
from .wire import brief


def route_of(found: Any, problem: CourseProblem) -> list[Any]:
    """The places of the route, or none if there is no route."""
    if is_route_with_counts(found):
        found = found[0]
    if found is None or problem._moves and (found is False or isinstance(found, str)):  # such as "failure"
        return []
    if hasattr(found, "state") and hasattr(found, "parent"):
        return [] if found.state is None or isinstance(found.state, str) else states_to(found)
    if isinstance(found, (str, dict, set)) or not hasattr(found, "__iter__"):
        wanted = "a list of actions, a node" if problem._moves else "a list of places"
        raise TypeError(f"search must return {wanted} or None, not {brief(found)}")
    items = list(found)
    if items and not isinstance(items[-1], str):
        return [getattr(item, "state", item) for item in items]
    if not items and not problem._saw_goal_at_start():
        return []
    route = [problem.start]
    for action in items:
        if action != "Stop":
            route.append(place_after(route[-1], action))
    return route if len(route) > 1 or problem.is_goal(problem.start) else []


def is_route_with_counts(found: Any) -> bool:
    """As in `return node, expanded`. No route has a number among its items."""
    return isinstance(found, tuple) and any(isinstance(item, (int, float)) for item in found[1:]) and not isinstance(found[0], (int, float))


def states_to(node: Any) -> list[Any]:
    nodes: dict[int, Any] = {}
    while hasattr(node, "state"):
        if id(node) in nodes:
            raise ValueError(f"the parents of the node that search returned go round in a circle, through {brief(node.state)}")
        nodes[id(node)], node = node, node.parent
    return [node.state for node in nodes.values()][::-1]
