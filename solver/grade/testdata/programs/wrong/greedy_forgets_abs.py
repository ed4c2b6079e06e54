import heapq

def heuristic(place, problem):
    return problem.goals[0][0] - place[0] + problem.goals[0][1] - place[1]

def search(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        path = heapq.heappop(heap)[1]
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for cell, _ in problem.successors(path[-1]):
                heapq.heappush(heap, (heuristic(cell, problem), path + [cell]))
