import heapq

def search(problem):
    heap, dist, way = [(0, problem.start)], {problem.start: 0}, {problem.start: [problem.start]}
    while heap:
        _, u = heapq.heappop(heap)
        if problem.is_goal(u):
            return way[u]
        for v, w in problem.successors(u):
            if v not in dist:
                heapq.heappush(heap, (dist[u] + w, v))
            if v not in dist or dist[u] + w < dist[v]:
                dist[v], way[v] = dist[u] + w, way[u] + [v]
