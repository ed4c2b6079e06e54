def search(problem):
    stack, visited = [problem.start], []
    while stack:
        cell = stack.pop()
        if cell not in visited:
            visited.append(cell)
            if problem.is_goal(cell):
                return visited
            stack.extend(child for child, _ in problem.successors(cell))
