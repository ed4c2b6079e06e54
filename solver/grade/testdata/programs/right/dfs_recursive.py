def search(problem):
    visited = set()

    def explore(cell):
        visited.add(cell)
        if problem.is_goal(cell):
            return [cell]
        for neighbour, _ in problem.successors(cell):
            if neighbour not in visited:
                rest = explore(neighbour)
                if rest is not None:
                    return [cell] + rest
        return None

    return explore(problem.start)
