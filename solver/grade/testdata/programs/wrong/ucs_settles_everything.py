import heapq

def search(problem):
    heap, way = [(0, [problem.start])], {}
    while heap:
        g, path = heapq.heappop(heap)
        if path[-1] not in way:
            way[path[-1]] = path
            for cell, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost, path + [cell]))
    return way.get(problem.goals[0])
