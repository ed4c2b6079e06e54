import heapq

def search(problem):
    heap, closed = [(0, 0, [problem.start])], set()
    while heap:
        f, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for cell, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (cost + problem.estimate(cell), g + cost, path + [cell]))
