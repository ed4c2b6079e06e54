"""Reads what a search returned: places, actions or a node."""

from __future__ import annotations

from typing import Any

from .actions import place_after
from .courses import CourseProblem
from .wire import brief


def route_of(found: Any, problem: CourseProblem) -> list[Any]:
    """The places of the route, or none if there is no route."""
    found = without_extras(found)
    if found is None or problem._moves and (found is False or isinstance(found, str)):  # such as "failure"
        return []
    if isinstance(found, (int, float, str)) and problem._is_exhausted():  # such as -1, but not a cost in place of a route
        return []
    if hasattr(found, "state") and hasattr(found, "parent"):
        return [] if found.state is None or isinstance(found.state, str) else states_to(found)
    if isinstance(found, str) or isinstance(found, (dict, set)) and found or not hasattr(found, "__iter__"):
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


def without_extras(found: Any) -> Any:
    """Takes the route from `return cost, path` or `return path, visited`. A tuple of places, actions or nodes is itself the route."""
    if not isinstance(found, tuple) or all(map(is_step, found)):
        return found
    return next((item for item in found if not isinstance(item, (int, float, set, dict))), found)


def is_step(item: Any) -> bool:
    if isinstance(item, (tuple, list)):
        return bool(item) and not any(isinstance(part, (tuple, list, str)) or hasattr(part, "state") for part in item)
    return not (item is None or isinstance(item, (int, float, set, dict)))


def states_to(node: Any) -> list[Any]:
    nodes: dict[int, Any] = {}
    while hasattr(node, "state"):
        if id(node) in nodes:
            raise ValueError(f"the parents of the node that search returned go round in a circle, through {brief(node.state)}")
        nodes[id(node)], node = node, node.parent
    return [node.state for node in nodes.values()][::-1]
