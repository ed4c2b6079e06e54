def search(problem):
    queue, closed = [[problem.start]], [problem.start]
    while queue:
        path = queue.pop(0)
        if problem.is_goal(path[-1]):
            break
        for cell, _ in problem.successors(path[-1]):
            if cell not in closed:
                closed.append(cell)
                queue.append(path + [cell])
    return path
