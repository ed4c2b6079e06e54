import heapq

def heuristic(place, problem):
    return 2 * min(abs(place[0] - x) + abs(place[1] - y) for x, y in problem.goals)

def search(problem):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for place, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost + heuristic(place, problem), g + cost, path + [place]))
