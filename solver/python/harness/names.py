"""The names by which a file's functions are known. names.go reads the table too, so each row keeps to one line."""

from __future__ import annotations

from typing import Iterable

# For each search, the plain forms of the names that courses give it, the surest first.
NAMES = {
    "astar": "astar astartree",
    "ucs": "uniformcost ucs dijkstra dijkstras uniformcosttree",
    "greedy": "greedybestfirst greedy greedybfs gbfs bestfirst",
    "bfs": "breadthfirst bfs breadthfirstbfs breadthfirsttree",
    "dfs-map": "depthfirst dfs depthfirstiterative dfsiterative depthfirstrecursive dfsrecursive depthfirstbfs depthfirsttree",
    "weighted": "weightedastar wastar",
    "ida": "iterativedeepeningastar idastar ida",
    "ids": "iterativedeepening ids iddfs iterativedeepeningdfs iterativedeepeningdepthfirst",
    "any": "bidirectional bidirectionaluniformcost bidirectionalastar bidirectionalbfs recursivebestfirst rbfs",
}


def plain(name: str) -> str:
    """One form for depthFirstSearch, depth_first_graph_search and their like."""
    return name.lower().replace("_", "").replace("search", "").replace("graph", "")


def kind_of(name: str) -> str:
    """The row of NAMES that a function's name is in, or ""."""
    form = plain(name)
    return next((kind for kind, forms in NAMES.items() if form in forms.split()), "")


def named_for(search: str, names: Iterable[str]) -> list[str]:
    """Those of some names that may stand for a search, the surest first. For "any" or "", every search may."""
    if search.startswith("astar:"):
        kinds = ["weighted", "astar"]
    elif search == "any":
        kinds = ["ida", "ids", "any", *NAMES]
    else:
        kinds = [search] if search else list(NAMES)
    forms = [form for kind in kinds for form in NAMES.get(kind, "").split()]
    # Among equals a graph search comes first, since a course's plain one may be its tree search.
    named = [name for name in names if plain(name) in forms]
    return sorted(named, key=lambda name: (forms.index(plain(name)), "graph" not in name.lower()))
