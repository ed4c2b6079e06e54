import heapq


def heuristic(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + 1


def search(problem):
    goal, done = problem.goals[0], set()
    heap = [(0, 0, [problem.start])]
    while heap:
        _, g, path = heapq.heappop(heap)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for near, cost in problem.successors(path[-1]):
                heapq.heappush(heap, (g + cost + heuristic(near, goal), g + cost, path + [near]))
