# A level at a time, each a set, so the order within it is arbitrary. It stops on first seeing a goal.
def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    way = {problem.start: [problem.start]}
    level = {problem.start}
    while level:
        below = set()
        for here in level:
            for there, _ in problem.successors(here):
                if there not in way:
                    way[there] = way[here] + [there]
                    if problem.is_goal(there):
                        return way[there]
                    below.add(there)
        level = below
    return None
