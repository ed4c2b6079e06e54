"""The names by which a file's functions are known. names.go reads the table too, so each row keeps to one line."""

from __future__ import annotations

# For each search, the plain forms of the names that courses give it, the surest first.
NAMES = {
    "astar": "astar astartree",
    "ucs": "uniformcost ucs dijkstra dijkstras uniformcosttree",
    "greedy": "greedybestfirst greedy greedybfs gbfs bestfirst",
    "bfs": "breadthfirst bfs breadthfirstbfs breadthfirsttree",
    "dfs-map": "depthfirst dfs depthfirstiterative dfsiterative depthfirstrecursive dfsrecursive depthfirstbfs depthfirsttree",
    "weighted": "weightedastar wastar",
    "any": "iterativedeepeningastar idastar ida iterativedeepening ids iddfs bidirectional recursivebestfirst rbfs",
}


def plain(name: str) -> str:
    """One form for depthFirstSearch, depth_first_graph_search and their like."""
    return name.lower().replace("_", "").replace("search", "").replace("graph", "")
