# It unmarks a place on the way back, so it checks only its path. In this order some mazes have too many paths to finish.
def search(problem, path=None):
    path = path or [problem.start]
    if problem.is_goal(path[-1]):
        return list(path)
    for step, _ in sorted(problem.successors(path[-1])):
        if step not in path:
            path.append(step)
            found = search(problem, path)
            if found:
                return found
            path.pop()
