def search(problem):
    stack, visited = [[problem.start]], set()
    while stack:
        path = stack.pop(0)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in visited:
            visited.add(path[-1])
            stack.extend(path + [cell] for cell, _ in problem.successors(path[-1]))
