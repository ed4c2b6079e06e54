# Dijkstra's search from each end. A move costs what its end does, so going back it must ask what the way forward costs.
import heapq

def search(problem):
    start, goal = problem.start, problem.goals[0]
    paths = [{start: (0, [start])}, {goal: (0, [goal])}]
    heaps, best = [[(0, start)], [(0, goal)]], (0, [start]) if start == goal else (float("inf"), None)
    while heaps[0] and heaps[1] and heaps[0][0][0] + heaps[1][0][0] < best[0]:
        side = int(len(heaps[1]) <= len(heaps[0]))
        g, here = heapq.heappop(heaps[side])
        for there, cost in problem.successors(here):
            total = g + (dict(problem.successors(there))[here] if side else cost)
            if there not in paths[side] or total < paths[side][there][0]:
                paths[side][there] = total, paths[side][here][1] + [there]
                heapq.heappush(heaps[side], (total, there))
                if there in paths[1 - side]:
                    (out, head), (back, tail) = paths[0][there], paths[1][there]
                    best = min(best, (out + back, head + tail[-2::-1]), key=lambda found: found[0])
    return best[1]
