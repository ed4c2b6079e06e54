# A* with g taken out of the priority, so it still reopens a place for a cheaper way.
import heapq

def search(problem):
    heap, best = [(0, 0, [problem.start])], {problem.start: 0}
    while heap:
        _, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        for cell, cost in problem.successors(path[-1]):
            if cell not in best or g + cost < best[cell]:
                best[cell] = g + cost
                heapq.heappush(heap, (problem.estimate(cell), g + cost, path + [cell]))
