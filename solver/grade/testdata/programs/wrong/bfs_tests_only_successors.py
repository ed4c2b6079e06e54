def search(problem):
    queue, seen = [[problem.start]], {problem.start}
    for path in queue:
        for cell, _ in problem.successors(path[-1]):
            if cell not in seen:
                if problem.is_goal(cell):
                    return path + [cell]
                seen.add(cell)
                queue.append(path + [cell])
    return []
