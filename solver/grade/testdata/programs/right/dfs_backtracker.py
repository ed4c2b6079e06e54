# It keeps only its path, and so asks for a place's successors again whenever it backs up to it.
def search(problem):
    path, been = [problem.start], {problem.start}
    while path and not problem.is_goal(path[-1]):
        fresh = [p for p, _ in problem.successors(path[-1]) if p not in been]
        if fresh:
            been.add(fresh[0])
            path.append(fresh[0])
        else:
            path.pop()
    return path or None
