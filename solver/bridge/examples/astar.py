"""A* with a closed set, as a student might hand it in.

    lampless solve grid:20x12:1 --script astar.py
    lampless grade astar.py --on grid:20x12:1-10 --as astar -o marks
"""

from __future__ import annotations

import heapq
import itertools
from typing import Any

Place = Any  # (x, y), or (x, y, z) in a mine


def search(problem: Any) -> list[Place] | None:
    order = itertools.count()  # among equals, the oldest comes first
    frontier = [(0, next(order), 0, [problem.start])]
    closed = set()
    while frontier:
        _, _, g, route = heapq.heappop(frontier)
        place = route[-1]
        if problem.is_goal(place):
            return route
        if place in closed:
            continue
        closed.add(place)
        for successor, cost in problem.successors(place):
            f = g + cost + problem.estimate(successor)
            heapq.heappush(frontier, (f, next(order), g + cost, route + [successor]))
    return None
