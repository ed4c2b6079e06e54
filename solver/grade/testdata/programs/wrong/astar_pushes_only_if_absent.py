# The encyclopaedia's "if neighbour not in open set, add it", which needs a queue that sees f change.
import heapq

def search(problem):
    open_set, g_score, came_from, count = [(0, 0, problem.start)], {problem.start: 0}, {}, 0
    while open_set:
        current = heapq.heappop(open_set)[2]
        if problem.is_goal(current):
            path = [current]
            while current in came_from:
                current = came_from[current]
                path.append(current)
            return path[::-1]
        for neighbour, cost in problem.successors(current):
            tentative = g_score[current] + cost
            if tentative < g_score.get(neighbour, float("inf")):
                came_from[neighbour], g_score[neighbour] = current, tentative
                if neighbour not in [entry[2] for entry in open_set]:
                    count += 1
                    heapq.heappush(open_set, (tentative + problem.estimate(neighbour), count, neighbour))
