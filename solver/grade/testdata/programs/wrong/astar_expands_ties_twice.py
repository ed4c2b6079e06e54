import heapq

def search(problem):
    heap, closed, best = [(0, 0, [problem.start])], set(), {problem.start: 0}
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        closed.add(path[-1])
        for cell, cost in problem.successors(path[-1]):
            if cell not in closed and g + cost <= best.get(cell, g + cost):
                best[cell] = g + cost
                heapq.heappush(heap, (g + cost + problem.estimate(cell), g + cost, path + [cell]))
