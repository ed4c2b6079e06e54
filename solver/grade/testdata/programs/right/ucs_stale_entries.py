# No closed set: an old entry is expanded again, to no effect.
from queue import PriorityQueue

def search(problem):
    frontier = PriorityQueue()
    frontier.put((0, problem.start))
    paid, came_from = {problem.start: 0}, {problem.start: None}
    while not frontier.empty():
        current = frontier.get()[1]
        if problem.is_goal(current):
            break
        for nxt, cost in problem.successors(current):
            total = paid[current] + cost
            if nxt not in paid or total < paid[nxt]:
                paid[nxt], came_from[nxt] = total, current
                frontier.put((total, nxt))
    else:
        return None
    path = [current]
    while came_from[path[-1]]:
        path.append(came_from[path[-1]])
    return reversed(path)
