# Breadth-first search. Can you make it A*?
from collections import deque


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
