import heapq

def search(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        _, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for cell, _ in problem.successors(path[-1]):
                heapq.heappush(heap, (len(path), path + [cell]))
