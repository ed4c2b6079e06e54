import heapq

def search(problem):
    heap, closed, parent = [(0, 0, problem.start)], set(), {problem.start: None}
    while heap:
        _, g, u = heapq.heappop(heap)
        if problem.is_goal(u):
            path = []
            while u:
                path, u = [u] + path, parent[u]
            return path
        if u not in closed:
            closed.add(u)
            for v, w in problem.successors(u):
                parent.setdefault(v, u)
                heapq.heappush(heap, (g + w + problem.estimate(v), g + w, v))
