# Dijkstra's search with no heap. It asks for the successors before it tests for the goal.
def search(problem):
    dist, prev, unsettled = {problem.start: 0}, {problem.start: None}, [problem.start]
    while unsettled:
        u = min(unsettled, key=dist.get)
        unsettled.remove(u)
        edges = problem.successors(u)
        if problem.is_goal(u):
            path = []
            while u is not None:
                path, u = [u] + path, prev[u]
            return path
        for v, w in edges:
            if v not in dist:
                unsettled.append(v)
            if dist[u] + w < dist.get(v, float("inf")):
                dist[v], prev[v] = dist[u] + w, u
