# It arrives, but it plans again only when its next step is blocked.
# Can you keep every move on a cheapest route over what it has seen?
import math
from collections import deque


def solve(walker) -> None:
    while walker.at not in walker.goals:
        problem = walker.problem()  # the map so far, from here
        route = search(problem)
        if not route:
            return
        walker.plan(route)
        for place in route[1:]:
            if problem.cost(walker.at, place) == math.inf:
                break
            walker.step(place)


# Breadth-first search. Your A* can take its place, unchanged.
def search(problem) -> list:
    parent = {problem.start: None}
    frontier = deque([problem.start])
    while frontier:
        place = frontier.popleft()
        if problem.is_goal(place):
            return route_to(place, parent)
        for near, cost in problem.successors(place):
            if near not in parent:
                parent[near] = place
                frontier.append(near)
    return []  # there is no route


def route_to(place: tuple, parent: dict) -> list:
    route = []
    while place is not None:
        route.append(place)
        place = parent[place]
    return route[::-1]
