def search(problem):
    queue, seen = [[problem.start]], set()
    while queue:
        path = queue.pop(0)
        if problem.is_goal(path[-1]):
            return path
        for cell, _ in problem.successors(path[-1]):
            if cell not in seen:
                seen.add(cell)
                queue.append(path + [cell])
