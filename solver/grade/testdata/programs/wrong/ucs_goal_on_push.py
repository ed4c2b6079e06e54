import heapq

def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    heap, closed = [(0, [problem.start])], set()
    while heap:
        g, path = heapq.heappop(heap)
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        for cell, cost in problem.successors(path[-1]):
            if problem.is_goal(cell):
                return path + [cell]
            heapq.heappush(heap, (g + cost, path + [cell]))
