def search(problem):
    frontier, explored, parent = [problem.start], set(), {}
    while frontier:
        node = frontier.pop()
        if problem.is_goal(node):
            cells = []
            while node in parent:
                cells.append(node)
                node = parent[node]
            cells.reverse()
            return cells
        explored.add(node)
        for child, _ in reversed(problem.successors(node)):
            if child not in explored and child not in frontier:
                parent[child] = node
                frontier.append(child)
