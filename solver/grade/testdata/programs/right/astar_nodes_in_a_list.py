class Node:
    def __init__(self, position, parent, g, h):
        self.position, self.parent, self.g, self.h = position, parent, g, h

def search(problem):
    open_list, closed_list = [Node(problem.start, None, 0, 0)], []
    while len(open_list) > 0:
        open_list.sort(key=lambda n: (n.g + n.h, n.h))
        current = open_list.pop(0)
        closed_list.append(current.position)
        if problem.is_goal(current.position):
            path = []
            while current:
                path.append(current.position)
                current = current.parent
            return path[::-1]
        for position, cost in problem.successors(current.position):
            if position in closed_list:
                continue
            twin = next((n for n in open_list if n.position == position), None)
            if twin is None:
                open_list.append(Node(position, current, current.g + cost, problem.estimate(position)))
            elif current.g + cost < twin.g:
                twin.g, twin.parent = current.g + cost, current
