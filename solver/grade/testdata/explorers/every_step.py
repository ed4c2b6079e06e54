from astar import search


def solve(walker):
    while True:
        route = search(walker.problem(), newest=True)
        if not route or len(route) == 1:
            return
        walker.step(route[1])
