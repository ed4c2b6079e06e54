def search(problem):
    reached = 0
    for limit in range(1000):
        depth, stack = {}, [[problem.start]]
        while stack:
            path = stack.pop()
            if problem.is_goal(path[-1]):
                return path
            if len(path) < depth.get(path[-1], 1000):
                depth[path[-1]] = len(path)
                if len(path) <= limit:
                    stack += [path + [p] for p, _ in problem.successors(path[-1])]
        if len(depth) == reached:
            return None
        reached = len(depth)
