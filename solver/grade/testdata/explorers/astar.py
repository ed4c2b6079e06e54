import heapq


def search(problem, weight=1, price=lambda cost: cost, newest=False):
    frontier, best, parent, done = [(0, 0, problem.start)], {problem.start: 0}, {problem.start: None}, set()
    count = 0
    while frontier:
        _, _, place = heapq.heappop(frontier)
        if problem.is_goal(place):
            route = []
            while place is not None:
                route.append(place)
                place = parent[place]
            return route[::-1]
        if place in done:
            continue
        done.add(place)
        for near, cost in problem.successors(place):
            g = best[place] + price(cost)
            if near not in done and g < best.get(near, float("inf")):
                best[near], parent[near] = g, place
                count += -1 if newest else 1
                heapq.heappush(frontier, (g + weight * problem.estimate(near), count, near))
    return None
