import heapq

def search(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        g, path = heapq.heappop(heap)
        while path[-1] in closed:
            g, path = heapq.heappop(heap)
        closed.add(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for cell, cost in problem.successors(path[-1]):
            if cell not in closed:
                heapq.heappush(heap, (g + cost, path + [cell]))
