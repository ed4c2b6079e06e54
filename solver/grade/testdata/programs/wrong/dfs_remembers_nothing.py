def search(problem):
    stack = [(problem.start, None)]
    while stack:
        node = stack.pop()
        if problem.is_goal(node[0]):
            path = []
            while node:
                path.insert(0, node[0])
                node = node[1]
            return path
        stack.extend((cell, node) for cell, _ in problem.successors(node[0]))
