# Its own distance, under a name of its own. Squaring does not change a greedy order.
import heapq

def far(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2

def search(problem):
    heap, seen = [(0, [problem.start])], {problem.start}
    while heap:
        path = heapq.heappop(heap)[1]
        if problem.is_goal(path[-1]):
            return path
        for cell, _ in problem.successors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                heapq.heappush(heap, (far(cell, problem.goals[0]), path + [cell]))
