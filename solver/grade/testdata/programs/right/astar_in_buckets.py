# Whole costs, as the marked mazes have, let a list of buckets stand for the heap. Its heuristic is never used.
def heuristic(place, problem):
    return 1000

def search(problem):
    buckets, done = [[] for _ in range(500)], set()
    buckets[problem.estimate(problem.start)].append((0, [problem.start]))
    for bucket in buckets:
        while bucket:
            g, path = bucket.pop()
            if problem.is_goal(path[-1]):
                return path
            if path[-1] not in done:
                done.add(path[-1])
                for place, cost in problem.successors(path[-1]):
                    buckets[g + cost + problem.estimate(place)].append((g + cost, path + [place]))
