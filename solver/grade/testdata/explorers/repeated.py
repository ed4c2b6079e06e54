from astar import search


def price(problem, route):
    return sum(problem.cost(a, b) for a, b in zip(route, route[1:]))


def solve(walker):
    while walker.at not in walker.goals:
        problem = walker.problem()
        route = search(problem)
        if route is None:
            return
        walker.plan(route)
        while len(route) > 1:
            route = route[1:]
            before = price(problem, route)
            walker.step(route[0])
            if price(problem, route) > before:
                break
