def search(problem):
    queue, parent = [problem.start], {problem.start: None}
    for cell in queue:
        if problem.is_goal(cell):
            path = []
            while cell:
                path.append(cell)
                cell = parent[cell]
            return path.reverse()
        for child, _ in problem.successors(cell):
            if child not in parent:
                parent[child] = cell
                queue.append(child)
