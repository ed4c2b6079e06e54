# Its function is called heuristic, but takes the goal and a place. It is admissible only with four moves.
from heapq import heappop, heappush

def heuristic(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def search(problem):
    goal = problem.goals[0]
    pq, g, via = [(0, problem.start)], {problem.start: 0}, {}
    while pq:
        _, at = heappop(pq)
        if at == goal:
            route = [at]
            while route[0] in via:
                route.insert(0, via[route[0]])
            return route
        for to, price in problem.successors(at):
            if g[at] + price < g.get(to, 10**9):
                g[to], via[to] = g[at] + price, at
                heappush(pq, (g[to] + heuristic(goal, to), to))
