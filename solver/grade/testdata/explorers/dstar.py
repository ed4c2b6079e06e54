# D* Lite, as in figure 3 of the paper.
import heapq
from collections import defaultdict
from math import inf


class DStarLite:
    def __init__(self, walker):
        self.walker, self.map = walker, walker.problem()
        self.g, self.rhs = defaultdict(lambda: inf), defaultdict(lambda: inf)
        self.km, self.heap, self.open = 0, [], {}
        for goal in self.map.goals:
            self.rhs[goal] = 0
            self.push(goal)

    def key(self, s):
        least = min(self.g[s], self.rhs[s])
        return (least + self.map.distance(self.walker.at, s) + self.km, least)

    def push(self, s):
        self.open[s] = self.key(s)
        heapq.heappush(self.heap, (self.open[s], s))

    def top_key(self):
        while self.heap and self.open.get(self.heap[0][1]) != self.heap[0][0]:
            heapq.heappop(self.heap)
        return self.heap[0][0] if self.heap else (inf, inf)

    def update_vertex(self, u):
        if not self.map.is_goal(u):
            self.rhs[u] = min([self.map.cost(u, s) + self.g[s] for s in self.map.neighbours(u)], default=inf)
        self.open.pop(u, None)
        if self.g[u] != self.rhs[u]:
            self.push(u)

    def compute_shortest_path(self):
        start = self.walker.at
        while self.top_key() < self.key(start) or self.rhs[start] != self.g[start]:
            old, u = heapq.heappop(self.heap)
            del self.open[u]
            if old < self.key(u):
                self.push(u)
                continue
            if self.g[u] > self.rhs[u]:
                self.g[u] = self.rhs[u]
            else:
                self.g[u] = inf
                self.update_vertex(u)
            for s, _ in self.map.predecessors(u):
                self.update_vertex(s)

    def route(self):
        route = [self.walker.at]
        while self.g[route[-1]] not in (0, inf):
            route.append(min(self.map.successors(route[-1]), key=lambda move: move[1] + self.g[move[0]])[0])
        return route


def solve(walker):
    walker.look()
    d, last = DStarLite(walker), walker.at
    d.compute_shortest_path()
    while not d.map.is_goal(walker.at) and d.g[walker.at] < inf:
        walker.step(min(d.map.neighbours(walker.at), key=lambda s: d.map.cost(walker.at, s) + d.g[s]))
        changed = [cell for cell, cost in walker.look() if cost != 1]
        if changed:
            d.km += d.map.distance(last, walker.at)
            last = walker.at
            for cell in changed:
                for u in [cell] + d.map.neighbours(cell):
                    d.update_vertex(u)
            d.compute_shortest_path()
