import heapq, itertools, math

def search(problem):
    (gx, gy), ticket = problem.goals[0], itertools.count(0, -1)
    heap, closed = [(0, 0, 0, (problem.start,))], set()
    while heap:
        _, _, g, path = heapq.heappop(heap)
        if path[-1] == (gx, gy):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for (x, y), c in problem.successors(path[-1]):
                heapq.heappush(heap, (math.sqrt((x - gx) ** 2 + (y - gy) ** 2) + c + g, next(ticket), g + c, path + ((x, y),)))
