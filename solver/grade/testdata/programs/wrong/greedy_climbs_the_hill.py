def search(problem):
    path = [problem.start]
    while not problem.is_goal(path[-1]):
        choices = [cell for cell, _ in problem.successors(path[-1]) if cell not in path]
        if not choices:
            return None
        path.append(min(choices, key=problem.estimate))
    return path
