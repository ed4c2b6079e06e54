import heapq
import math


def heuristic(goal, place):
    return math.floor(math.dist(goal, place))


def search(problem):
    goal, done = problem.goals[0], set()
    heap = [(0, 0, [problem.start])]
    while heap:
        _, g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for near, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost + heuristic(goal, near), g + cost, path + [near]))
