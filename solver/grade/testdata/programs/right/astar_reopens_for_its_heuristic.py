# Admissible but inconsistent, which is right for a search that reopens.
import heapq

def heuristic(place, problem):
    return problem.estimate(place) if sum(place) % 3 else 0

def search(problem):
    heap, expanded_at = [(0, 0, [problem.start])], {}
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in expanded_at or g < expanded_at[path[-1]]:
            expanded_at[path[-1]] = g
            for place, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost + heuristic(place, problem), g + cost, path + [place]))
