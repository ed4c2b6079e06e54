import heapq

def search(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        path = heapq.heappop(heap)[1]
        if problem.is_goal(path[-1]):
            return path
        closed.add(path[-1])
        for cell, _ in problem.successors(path[-1]):
            if cell not in closed:
                heapq.heappush(heap, (problem.estimate(cell), path + [cell]))
