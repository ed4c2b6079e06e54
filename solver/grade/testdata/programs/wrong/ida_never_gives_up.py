def search(problem):
    bound = 0
    while True:
        best, stack = {}, [(0, [problem.start])]
        while stack:
            g, path = stack.pop()
            if g + problem.estimate(path[-1]) <= bound and g < best.get(path[-1], g + 1):
                best[path[-1]] = g
                if problem.is_goal(path[-1]):
                    return path
                stack += [(g + cost, path + [cell]) for cell, cost in problem.successors(path[-1])]
        bound += 1
