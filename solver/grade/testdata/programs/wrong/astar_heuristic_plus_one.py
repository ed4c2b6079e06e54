import heapq

def heuristic(place, problem):
    return problem.estimate(place) + 1

def search(problem):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        f, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for cell, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost + heuristic(cell, problem), g + cost, path + [cell]))
