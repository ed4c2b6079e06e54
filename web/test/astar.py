import heapq
from itertools import count


def search(problem):
    order = count()
    frontier = [(0, next(order), 0, [problem.start])]
    closed = set()
    while frontier:
        _, _, g, route = heapq.heappop(frontier)
        if problem.is_goal(route[-1]):
            return route
        if route[-1] not in closed:
            closed.add(route[-1])
            for near, cost in problem.successors(route[-1]):
                f = g + cost + problem.estimate(near)
                heapq.heappush(frontier, (f, next(order), g + cost, route + [near]))
