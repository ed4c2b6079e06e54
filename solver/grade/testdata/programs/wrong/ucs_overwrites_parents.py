import heapq

def search(problem):
    heap, closed, parent = [(0, problem.start)], set(), {}
    while heap:
        g, u = heapq.heappop(heap)
        if problem.is_goal(u):
            path = [u]
            while path[0] in parent:
                path.insert(0, parent[path[0]])
            return path
        if u not in closed:
            closed.add(u)
            for v, w in problem.successors(u):
                if v not in closed:
                    parent[v] = u
                    heapq.heappush(heap, (g + w, v))
